// Package turn finds the best way to play a single turn for any stakes: points,
// an estimate, or exact chances of winning.
package turn

import (
	"slices"

	"tenthousand/engine/rules"
)

// orderings is the number of ways in which six dice fall. Throws of fewer dice
// are weighed on the same scale.
const orderings = 6 * 6 * 6 * 6 * 6 * 6

// Model is what the dice can do under one set of rules. It is immutable.
type Model struct {
	ruleSet rules.Set
	hand    int
	keeps   map[faceCounts][]keep
	casts   [rules.AllDice + 1]cast // by the number of dice
	reach   int                     // the most steps that one throw can gain

	// The moments of a turn are cells: a row for each total, and a column for
	// the dice left. Under prove, a second run of columns follows unproved keeps.
	width  int
	used   []int   // the columns that a keep can lead to; the others hold nothing
	forced columns // those in which a bank is not allowed
	risky  columns // those whose throw can lose the turn
	tail   tail
}

// columns is a set of columns.
type columns uint16

const mostColumns = 2 * rules.AllDice

func (c columns) has(column int) bool { return c>>column&1 == 1 }

func proved(dice int) int   { return dice - 1 }
func unproved(dice int) int { return rules.AllDice + dice - 1 }
func diceOf(column int) int { return column%rules.AllDice + 1 }

// keep is one distinct way to set dice aside.
type keep struct {
	faces        rules.Dice
	points, left int
	unproved     bool
}

func (k keep) column() int {
	if k.unproved {
		return unproved(k.left)
	}
	return proved(k.left)
}

// cast is the throwing of some number of dice. Its weights add up to orderings.
type cast struct {
	bust, wipe, win, scores int64
	offers                  []offer
	program                 program
	narrowed                [rules.AllDice]program // for an orderly trend, by its banked dice
	tooMuch                 []int64                // by the steps of room: the part of scores whose every keep needs more
}

// offer merges the throws that leave the player the same choices.
type offer struct {
	weight int64
	cells  []int // where each choice leads, counted from the row of the throw; ascending
}

// NewModel works out every throw, from one die to the whole hand.
func NewModel(ruleSet rules.Set) *Model {
	m := &Model{ruleSet: ruleSet, hand: ruleSet.Hand, keeps: map[faceCounts][]keep{}, width: rules.AllDice}
	if ruleSet.Prove {
		m.width = mostColumns
	}
	if ruleSet.MustRoll(true) {
		m.forced = 1 << proved(m.hand)
	}
	for dice := 1; dice <= m.hand; dice++ {
		c := &m.casts[dice]
		for throw, chance := range rules.Throws(dice) {
			weight := int64(chance*orderings + 0.5)
			switch ruleSet.Outcome(throw) {
			case rules.Bust:
				c.bust += weight
			case rules.Wipe:
				c.wipe += weight
			case rules.SixWin:
				c.win += weight
			case rules.Scores:
				m.add(c, weight, m.learn(throw))
			}
		}
		c.program = compile(c.offers)
	}
	for dice := 1; dice <= m.hand; dice++ {
		m.narrow(&m.casts[dice])
		if !m.casts[dice].riskless() {
			m.risky |= 1<<proved(dice) | 1<<unproved(dice)
		}
		m.used = append(m.used, proved(dice))
		if m.forced.has(unproved(dice)) {
			m.used = append(m.used, unproved(dice))
		}
	}
	m.tail = newTail(m)
	return m
}

// learn records the distinct keeps of a throw whose faces ascend.
func (m *Model) learn(throw rules.Dice) []keep {
	var keeps []keep
	for _, s := range m.ruleSet.Selections(throw) {
		faces, _ := throw.At(s.Keep) // they are this throw's positions
		if slices.ContainsFunc(keeps, func(k keep) bool { return slices.Equal(k.faces, faces) }) {
			continue
		}
		k := keep{faces, s.Reading.Points(), s.Left, m.ruleSet.Unproved(s.Reading)}
		keeps, m.reach = append(keeps, k), max(m.reach, k.points/rules.Step)
		if k.unproved {
			m.forced |= 1 << k.column()
		}
	}
	m.keeps[count(throw)] = keeps
	return keeps
}

func (m *Model) add(c *cast, weight int64, keeps []keep) {
	c.scores += weight
	cells := make([]int, len(keeps))
	for i, k := range keeps {
		cells[i] = k.points/rules.Step*m.width + k.column()
	}
	slices.Sort(cells)
	cells = slices.Compact(cells)
	for room := range cells[0] / m.width {
		if room == len(c.tooMuch) {
			c.tooMuch = append(c.tooMuch, 0)
		}
		c.tooMuch[room] += weight
	}
	c.offers = merge(c.offers, offer{weight, cells})
}

func merge(offers []offer, another offer) []offer {
	if i := slices.IndexFunc(offers, func(o offer) bool { return slices.Equal(o.cells, another.cells) }); i >= 0 {
		offers[i].weight += another.weight
		return offers
	}
	return append(offers, another)
}

// riskless reports whether a throw cannot lose the turn, as the whole hand cannot under no_score, or five dice where any pair scores.
func (c *cast) riskless() bool { return c.bust+c.wipe == 0 }

// faceCounts is a throw without its order: three bits for each face.
type faceCounts uint32

func count(throw rules.Dice) (c faceCounts) {
	for _, face := range throw {
		c += 1 << (3 * face)
	}
	return c
}
