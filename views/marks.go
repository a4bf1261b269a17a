package views

import (
	"slices"
	"strconv"
	"strings"

	"tenthousand/engine"
)

// marks are the words that set a game apart from an ordinary one.
func marks(rules engine.Rules, dice engine.DiceKind, daily engine.Day, coached bool) []string {
	words := []string{rulesName(rules)}
	if daily != "" {
		words = []string{"Daily, " + daily.Start().Format("2 January")}
	}
	if dice == engine.RealDice {
		words = append(words, "Real dice")
	}
	if coached {
		words = append(words, "Practice with a coach")
	}
	return words
}

var firstMoveTime = strconv.Itoa(engine.FirstMoveClock/60) + " minutes"

func (t *Table) marks() []string {
	words := marks(t.Setup.Rules, t.Setup.Dice, t.Setup.Daily, t.Setup.Coached)
	if t.Setup.Clock > 0 {
		words = append(words, strconv.Itoa(t.Setup.Clock)+" s a move"+pick(t.Setup.Clock < engine.FirstMoveClock, ", "+firstMoveTime+" for the first", ""))
	}
	if t.inSeries() {
		words = append(words, "Series "+t.series())
	}
	if len(t.Players) > 2 && slices.ContainsFunc(t.Players, func(p engine.Player) bool { return p.Kind == engine.Hard }) {
		words = append(words, "Hard plays by an estimate here")
	}
	return words
}

// seriesWins counts this game too, once it is won.
func (t *Table) seriesWins(seat engine.Seat) int {
	if t.Won(seat) {
		return t.Players[seat].Wins + 1
	}
	return t.Players[seat].Wins
}

func (t *Table) series() string {
	wins := make([]string, len(t.Players))
	for i := range wins {
		wins[i] = strconv.Itoa(t.seriesWins(engine.Seat(i)))
	}
	return strings.Join(wins, "–")
}
