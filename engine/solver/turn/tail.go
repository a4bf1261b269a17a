package turn

import (
	"slices"

	"tenthousand/engine/rules"
)

// Most turns have a total from which the player always banks. Some rules leave
// columns open for ever: a throw is forced there, or costs nothing. A plan then
// stops where going on could not show, and values what lies beyond as if
// further points were worth nothing.

// unseen is an error in a stake that is too small to matter.
const unseen = 1e-10

// tail is what a model knows about its open columns.
type tail struct {
	open columns
	// strays bounds, by the steps, the chance that a throw begins a run through
	// open columns that gains so many. It ends where that is unseen, or at the farthest pursuit.
	strays []float64
	// shapes merges, by the dice, the offers that lead to the same columns whatever the points: their cells are all in row 0.
	shapes [rules.AllDice + 1][]offer
}

func newTail(m *Model) tail {
	t := tail{open: m.forced}
	for dice := 1; dice <= m.hand; dice++ {
		if m.casts[dice].riskless() {
			t.open |= 1 << proved(dice)
		}
	}
	if t.open == 0 {
		return t
	}
	for dice := 1; dice <= m.hand; dice++ {
		for _, o := range m.casts[dice].offers {
			t.addShape(dice, o, m.width)
		}
	}
	t.findStrays(m)
	return t
}

func (t *tail) addShape(dice int, o offer, width int) {
	reached := make([]int, len(o.cells))
	for i, c := range o.cells {
		reached[i] = c % width
	}
	slices.Sort(reached)
	t.shapes[dice] = merge(t.shapes[dice], offer{o.weight, slices.Compact(reached)})
}

func (t *tail) findStrays(m *Model) {
	byDice := [][rules.AllDice + 1]float64{{1, 1, 1, 1, 1, 1, 1}}
	for t.strays = []float64{1}; t.strays[len(t.strays)-1] > unseen && len(t.strays) <= farthest/rules.Step; {
		var chances [rules.AllDice + 1]float64
		for dice := 1; dice <= m.hand; dice++ {
			for _, o := range m.casts[dice].offers {
				most := 0.0
				for _, c := range o.cells {
					if column := c % m.width; t.open.has(column) {
						most = max(most, byDice[max(len(byDice)-c/m.width, 0)][diceOf(column)])
					}
				}
				chances[dice] += most * float64(o.weight) / orderings
			}
		}
		byDice, t.strays = append(byDice, chances), append(t.strays, slices.Max(chances[:]))
	}
}

// findTop returns the row at which a settled plan can stop.
func (p *Plan) findTop() int {
	row := p.settled
	for _, stray := range p.model.tail.strays {
		if stray*(p.stakes.Ceiling-p.stakes.Bank(row*rules.Step)) <= unseen {
			break
		}
		row++
	}
	if p.stakes.Leaving != nil { // a settled turn still throws on, to leave fewer dice
		const shedding = 3000
		return max(row, p.settled+shedding/rules.Step)
	}
	return row
}

// valueTail finds the worth of each open column, were every bank worth the same as at the top.
func (p *Plan) valueTail() {
	const (
		still      = 1 << 7 // a change in the last bits
		mostThrows = 10_000 // only in an [Endless] turn is it still moving by then
	)
	t, bank := &p.model.tail, p.bankAbove(p.top)
	for column := range p.beyond {
		p.beyond[column] = bank
	}
	for moved, throws := t.open != 0, 0; moved && throws < mostThrows; throws++ {
		moved = false
		for column := range p.model.width {
			if !t.open.has(column) {
				continue
			}
			sum := p.ends[diceOf(column)]
			for _, s := range t.shapes[diceOf(column)] {
				var best worth
				for _, c := range s.cells {
					best = max(best, p.beyond[c])
				}
				sum += s.weight * int64(best)
			}
			next := worth(sum / orderings)
			if !p.model.forced.has(column) {
				next = max(next, bank)
			}
			moved = moved || max(next-p.beyond[column], p.beyond[column]-next) > still
			p.beyond[column] = next
		}
	}
}
