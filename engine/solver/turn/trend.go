package turn

import (
	"slices"

	"tenthousand/engine/rules"
)

// More points are usually better, hot dice are best, and above a small total
// most dice are banked. Where that holds, few choices of a throw can be best,
// and few throws can beat a bank. It does not hold under all rules and stakes,
// so a plan watches the rows that it has filled, and leaves out only what they
// rule out. The result is the same to the bit.

// trend is what holds in every row above the one being filled.
type trend struct {
	highest worth // of any cell
	// orderly means that no cell is worth more than the one above it, or than
	// the hot dice of its row, unless those are forced.
	orderly bool

	// The rest holds only while orderly.
	banked int                      // with up to so many dice left, a cell is worth just its bank
	throws [rules.AllDice + 1]worth // by the dice: a throw is worth no more than it was from a higher row
}

// trendAbove is the trend from the top row upwards. The rows above that one
// differ from it only in their banks, which never fall unless the target is exact.
func (p *Plan) trendAbove(highest worth) trend {
	m := p.model
	t := trend{highest: highest, orderly: p.stakes.Exactly == 0}
	if !t.orderly {
		return t
	}
	p.boundThrows(&t)
	if p.stakes.Leaving == nil { // or else a cell can be worth less than Bank
		t.banked = m.hand - 1
	}
	t.follow(m, p.cells(p.top), p.bank(p.top))
	return t
}

// boundThrows supposes that every throw that scores leads to the highest cell.
func (p *Plan) boundThrows(t *trend) {
	for dice := 1; dice <= p.model.hand; dice++ {
		t.throws[dice] = p.atMost(dice, t.highest)
	}
}

// program returns the shortest of a cast's programs that is right under the trend.
func (t *trend) program(c *cast) *program {
	if t.orderly {
		return &c.narrowed[t.banked]
	}
	return &c.program
}

// follow extends an orderly trend down to the row with which these cells begin.
func (t *trend) follow(m *Model, cells []worth, bank worth) {
	hot := cells[proved(m.hand)]
	if m.forced.has(proved(m.hand)) {
		hot = t.highest
	}
	for _, column := range m.used {
		if cells[column] > min(cells[m.width+column], hot) {
			t.orderly = false
		}
	}
	for dice := t.banked; dice > 0; dice-- {
		if cells[proved(dice)] != bank {
			t.banked = dice - 1
		}
	}
}

// narrow compiles a cast for each orderly trend. The forced columns must be known.
func (m *Model) narrow(c *cast) {
	offers := c.offers
	for banked := range m.hand {
		var merged []offer
		for _, o := range offers {
			merged = merge(merged, offer{o.weight, m.contenders(o.cells, banked)})
		}
		offers, c.narrowed[banked] = merged, compile(merged)
	}
}

// contenders returns the choices that can be best under an orderly trend.
func (m *Model) contenders(choices []int, banked int) (kept []int) {
	isBank := func(cell int) bool { return cell%m.width < banked }
	cells := slices.Clone(choices)
	for i, c := range cells {
		if isBank(c) { // the banks of a row are equal, so its first column stands for all
			cells[i] -= c % m.width
		}
	}
	slices.Sort(cells)
	for i, c := range cells {
		// A later cell has at least as many points. Unless forced, it is worth at least its bank.
		outdoes := func(later int) bool {
			column := later % m.width
			return column == c%m.width || !m.forced.has(column) && (isBank(c) || column == proved(m.hand))
		}
		if !slices.ContainsFunc(cells[i+1:], outdoes) {
			kept = append(kept, c)
		}
	}
	return kept
}
