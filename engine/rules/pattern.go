package rules

import (
	"strings"
	"unicode"

	"tenthousand/engine/refusal"
)

// leastInPattern is the fewest dice that make a combination.
const leastInPattern = 2

// Pattern is the dice of a table's own combination, in any order: certain faces, or any faces that
// are alike and unlike in the same way. Patterns that match the same dice in the same way are equal.
type Pattern struct {
	anyFaces bool
	size     int
	alike    counts // by face or, for any faces, their shape
}

// NewPattern is these faces, or any faces like these.
func NewPattern(dice Dice, anyFaces bool) (Pattern, error) {
	if len(dice) < leastInPattern || len(dice) > AllDice {
		return Pattern{}, wrongPatternSize(len(dice))
	}
	if err := dice.Validate(); err != nil {
		return Pattern{}, err
	}
	if anyFaces {
		return Pattern{true, len(dice), dice.count().shape()}, nil
	}
	return Pattern{false, len(dice), dice.count()}, nil
}

func wrongPatternSize(dice int) error { return refusal.Error{Code: "pattern_size", Count: dice} }

// ParsePattern reads digits, which are those faces, or letters, each of which is a different face.
func ParsePattern(text string) (Pattern, error) {
	var letters []rune
	rest := strings.Map(func(r rune) rune {
		if r = unicode.ToLower(r); r < 'a' || r > 'z' {
			return r
		}
		letters = append(letters, r)
		return -1
	}, text)
	dice, err := ParseDice(rest)
	switch {
	case len(letters) > 0 && strings.ContainsFunc(rest, unicode.IsDigit):
		return Pattern{}, refusal.Error{Code: "mixed_pattern", Typed: text}
	case err != nil:
		return Pattern{}, err
	case len(letters) > AllDice:
		return Pattern{}, wrongPatternSize(len(letters))
	}
	for _, letter := range letters { // the place where it first stands will do as its face
		dice = append(dice, Face(1+strings.IndexRune(string(letters), letter)))
	}
	return NewPattern(dice, len(letters) > 0)
}

// String writes faces in ascending order, as in "13456", and letters from the fewest alike, as in "abbccc".
func (p Pattern) String() string {
	if !p.anyFaces {
		return p.alike.dice().String()
	}
	var text strings.Builder
	letter := 'a'
	for n := 1; n <= AllDice; n++ {
		for range p.alike[n] {
			text.WriteString(strings.Repeat(string(letter), n))
			letter++
		}
	}
	return text.String()
}

// AnyFaces reports whether the pattern is one of letters.
func (p Pattern) AnyFaces() bool { return p.anyFaces }

// Matches reports whether these dice, all of them, are the pattern.
func (p Pattern) Matches(dice Dice) bool { return p.matches(dice.count()) }

func (p Pattern) matches(c counts) bool {
	if p.anyFaces {
		return c.shape() == p.alike
	}
	return c == p.alike
}

// instances lists all the dice that match, faces ascending.
func (p Pattern) instances() (all []Dice) {
	if !p.anyFaces {
		return []Dice{p.alike.dice()}
	}
	for dice := range Throws(p.size) {
		if p.Matches(dice) {
			all = append(all, dice)
		}
	}
	return all
}
