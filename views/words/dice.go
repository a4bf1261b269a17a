package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tenthousand/engine/rules"
)

// Set names one combination, as in "three 4s".
func (c *Catalogue) Set(p rules.Part) string {
	switch face := int(p.Face); {
	case p.Combo == rules.Straight:
		return c.SetStraight()
	case p.Combo == rules.ShortStraight:
		return c.SetRun(face, face+4)
	case p.Combo == rules.ThreePairs:
		return c.SetThreePairs()
	case p.Combo == rules.FourAndPair:
		return c.SetFourAndPair()
	case p.Combo == rules.TwoTriples:
		return c.SetTwoTriples()
	case p.Combo == rules.FullHouse:
		return c.SetFullHouse()
	case p.Combo == rules.NoScore:
		return c.SetNoScore()
	case p.Combo == rules.OwnCombo:
		return Faces(p.Dice())
	case p.Count == 1:
		return c.SetSingle(face)
	default:
		return c.SetAlike(face, c.NumberWord(p.Count))
	}
}

// Faces names dice by their faces alone, as in "2-2-4-4". A page can draw the dice in that place.
func Faces(dice rules.Dice) string { return strings.Join(strings.Split(dice.String(), ""), "-") }

// TheDice points at some dice of a throw, as in "the 2s and the 4".
func (c *Catalogue) TheDice(dice rules.Dice) string {
	var names []string
	for _, face := range slices.Compact(slices.Sorted(slices.Values(dice))) {
		others := slices.DeleteFunc(slices.Clone(dice), func(f rules.Face) bool { return f == face })
		names = append(names, c.SetTheFace(len(dice)-len(others), int(face)))
	}
	return c.And(names)
}

var digits = [...]string{"0", "1", "2", "3", "4", "5", "6"}

// NumberWord spells out a number of dice.
func (c *Catalogue) NumberWord(n int) string {
	if n < 0 || n >= len(digits) {
		return c.Number(n)
	}
	return cmp.Or(c.lookUp("by_number", digits[n]), strconv.Itoa(n))
}

// And joins things as in "a, b and c".
func (c *Catalogue) And(things []string) string { return c.list(things, c.ListAnd) }

// Or joins things as in "a, b or c".
func (c *Catalogue) Or(things []string) string { return c.list(things, c.ListOr) }

func (c *Catalogue) list(things []string, end func(first, last string) string) (text string) {
	for i, thing := range things {
		switch i {
		case 0:
			text = thing
		case len(things) - 1:
			text = end(text, thing)
		default:
			text = c.ListMore(text, thing)
		}
	}
	return text
}
