package turn

import (
	"slices"

	"tenthousand/engine"
)

// More points are usually better, and above a small total most dice are banked.
// Where both hold, few choices of a throw can be best, and few throws can beat
// a bank. Neither holds under all rules and stakes, so a plan assumes nothing:
// it watches the rows that it has filled, and leaves out only what they rule out.

// trend is what holds in every row above the one being filled.
type trend struct {
	highest worth // of any cell
	// rising means that no cell is worth less than the one below it. A throw is
	// then worth no more than it was from any higher row.
	rising bool
	// The rest holds only while rising.
	throws [engine.AllDice + 1]worth // by the dice: the most that a throw can be worth
	banked int                       // with up to so many dice left, a cell is worth just its bank
}

// trendAbove is the trend from the top row upwards, where a bank never falls
// unless it would pass an exact target.
func (p *Plan) trendAbove(highest worth) trend {
	t := trend{highest: highest, rising: p.stakes.Exactly == 0}
	for dice := 1; dice <= p.model.hand; dice++ {
		t.throws[dice] = p.atMost(dice, highest)
	}
	if p.stakes.Leaving == nil { // or else a cell can be worth less than Bank
		t.banked = p.model.hand - 1
	}
	return t
}

// follow extends the trend down to a row. Cells begins with that row, and goes on to the next.
func (t *trend) follow(cells []worth, width int, bank worth) {
	above := cells[width:][:width]
	for column, w := range cells[:width] {
		if w > above[column] {
			t.rising = false
		}
	}
	for dice := t.banked; dice > 0; dice-- {
		if cells[proved(dice)] != bank {
			t.banked = dice - 1
		}
	}
}

// contenders narrows offers to the choices that can be best under a rising
// trend with so many dice banked, and merges those that become alike.
func (m *Model) contenders(offers []offer, banked int) (narrowed []offer) {
	isBank := func(cell int) bool { return cell%m.width < banked }
	for _, o := range offers {
		cells := slices.Clone(o.cells)
		for i, c := range cells {
			if isBank(c) { // the banks of a row are equal, so one column stands for all
				cells[i] -= c % m.width
			}
		}
		slices.Sort(cells)
		cells = slices.Compact(cells)
		var kept []int
		for i, c := range cells {
			// A later cell has at least as many points, and is worth at least its bank where that is allowed.
			outdoes := func(later int) bool {
				return later%m.width == c%m.width || isBank(c) && !m.forced.has(later%m.width)
			}
			if !slices.ContainsFunc(cells[i+1:], outdoes) {
				kept = append(kept, c)
			}
		}
		narrowed = merge(narrowed, offer{o.weight, kept})
	}
	return narrowed
}
