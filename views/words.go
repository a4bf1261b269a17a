package views

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tenthousand/engine"
)

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	if strings.HasSuffix(text, ".") {
		return capital(text)
	}
	return capital(text) + "."
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// noFigure stands for a mean of nothing.
const noFigure = "–"

func number(n int) string { return engine.Thousands(n) }

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return number(n) + " " + many
}

func diceCount(n int) string { return plural(n, "die", "dice") }

// percent is whole, but never rounds a small risk away or a likely win up to a certain one.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.005:
		return "<1%"
	case chance < 1-1e-9 && chance >= 0.995:
		return ">99%"
	}
	return strconv.Itoa(int(100*chance+0.5)) + "%"
}

func finePercent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// isolate keeps a right-to-left name from reordering its neighbours, where there is no <bdi> to do it.
func isolate(name string) string {
	const firstRightToLeft = '\u0590'
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= firstRightToLeft }) {
		return name
	}
	return "\u2068" + name + "\u2069"
}

// line is a phrase that may begin with a player's name.
type line struct{ name, rest string }

func (l line) String() string {
	if l.name == "" {
		return l.rest
	}
	return isolate(l.name) + l.rest
}

func spoken(dice engine.Dice) string { return strings.Join(strings.Split(dice.String(), ""), ", ") }

// mustDice reads the faces of an illustration.
func mustDice(faces string) engine.Dice {
	dice, err := engine.ParseDice(faces)
	if err != nil {
		panic(err)
	}
	return dice
}

func faceClass(face engine.Face) string {
	return [...]string{1: "die f1", "die f2", "die f3", "die f4", "die f5", "die f6"}[face]
}

func seatClass(seat engine.Seat) string {
	return [engine.MaxSeats]string{"s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7"}[seat]
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
