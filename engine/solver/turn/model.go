// Package turn finds the best way to play a single turn for any stakes: points,
// an estimate, or exact chances of winning.
package turn

import (
	"slices"

	"tenthousand/engine"
)

// Step is the unit of scoring: every total is a multiple of it.
const Step = engine.Step

// orderings is the number of ways in which six dice fall. Throws of fewer dice
// are weighed on the same scale.
const orderings = 6 * 6 * 6 * 6 * 6 * 6

// Model is what the dice can do under one set of rules. It is immutable.
type Model struct {
	rules  engine.Rules
	keeps  map[faceCounts][]keep
	casts  [engine.AllDice + 1]cast // by the number of dice
	forced [engine.AllDice + 1]bool // [engine.Rules.MustRoll], by the dice left
	reach  int                      // the most steps that one throw can gain
}

// keep is one distinct way to set dice aside.
type keep struct {
	faces        engine.Dice
	points, left int
}

// cast is the throwing of some number of dice. Its weights add up to orderings.
type cast struct {
	bust, wipe, win, scores int64
	onlyHot                 int64 // the part of scores in which all the dice must be kept
	offers                  []offer
	program                 []instruction
}

// offer merges the throws that leave the player the same choices.
type offer struct {
	weight int64
	cells  []int // where each choice leads, counted from the row of the throw; ascending
}

// NewModel works out every throw of one to six dice.
func NewModel(rules engine.Rules) *Model {
	m := &Model{rules: rules, keeps: map[faceCounts][]keep{}}
	for dice := 1; dice <= engine.AllDice; dice++ {
		m.forced[dice] = rules.MustRoll(dice == engine.AllDice)
		c := &m.casts[dice]
		for throw, chance := range engine.Throws(dice) {
			weight := int64(chance*orderings + 0.5)
			switch rules.Outcome(throw) {
			case engine.Bust:
				c.bust += weight
			case engine.Wipe:
				c.wipe += weight
			case engine.SixWin:
				c.win += weight
			case engine.Scores:
				c.add(weight, m.learn(throw))
			}
		}
		c.program = compile(c.offers)
	}
	return m
}

// learn records the distinct keeps of a throw whose faces ascend.
func (m *Model) learn(throw engine.Dice) []keep {
	var keeps []keep
	for _, s := range m.rules.Selections(throw) {
		faces := make(engine.Dice, len(s.Keep))
		for i, position := range s.Keep {
			faces[i] = throw[position]
		}
		if !slices.ContainsFunc(keeps, func(k keep) bool { return slices.Equal(k.faces, faces) }) {
			keeps = append(keeps, keep{faces, s.Reading.Points(), s.Left})
			m.reach = max(m.reach, s.Reading.Points()/Step)
		}
	}
	m.keeps[count(throw)] = keeps
	return keeps
}

func (c *cast) add(weight int64, keeps []keep) {
	c.scores += weight
	if len(keeps) == 1 && keeps[0].left == engine.AllDice {
		c.onlyHot += weight
	}
	cells := make([]int, len(keeps))
	for i, k := range keeps {
		cells[i] = cell(k.points/Step, k.left)
	}
	slices.Sort(cells)
	cells = slices.Compact(cells)
	if i := slices.IndexFunc(c.offers, func(o offer) bool { return slices.Equal(o.cells, cells) }); i >= 0 {
		c.offers[i].weight += weight
		return
	}
	c.offers = append(c.offers, offer{weight, cells})
}

// cell numbers the moments of a turn: a row for each total, a column for the dice left.
func cell(row, dice int) int { return row*engine.AllDice + dice - 1 }

// faceCounts is a throw without its order: three bits for each face.
type faceCounts uint32

func count(throw engine.Dice) (c faceCounts) {
	for _, face := range throw {
		c += 1 << (3 * face)
	}
	return c
}
