package turn

import "tenthousand/engine/rules"

// Outcomes are the chances of each way in which a turn can end.
type Outcomes struct {
	Bust, Wipe, Win float64
	Banks           []float64 // by the steps
}

// Outcomes follows a plan that was solved from 0. A moment of the turn that is rarer than one in 100,000 counts as a bank.
func (p *Plan) Outcomes() (o Outcomes) {
	const rare = 1e-5
	m := p.model
	o.Banks = make([]float64, p.top+m.reach+1)
	reached := make([]float64, len(o.Banks)*m.width)
	reached[proved(m.hand)] = 1
	for cell, chance := range reached {
		row, column := cell/m.width, cell%m.width
		switch {
		case chance == 0:
		case p.stakes.Exactly > 0 && row > p.top:
			o.Bust += chance
		case chance < rare || row >= p.top || p.banksAt(row, column):
			o.Banks[row] += chance
		default:
			c, each := &m.casts[diceOf(column)], chance/orderings
			o.Bust, o.Wipe, o.Win = o.Bust+each*float64(c.bust), o.Wipe+each*float64(c.wipe), o.Win+each*float64(c.win)
			cells := p.cells(row)
			for _, offer := range c.offers {
				reached[row*m.width+offer.best(cells)] += each * float64(offer.weight)
			}
		}
	}
	for len(o.Banks) > 1 && o.Banks[len(o.Banks)-1] == 0 {
		o.Banks = o.Banks[:len(o.Banks)-1]
	}
	return o
}

func (p *Plan) banksAt(row, column int) bool {
	return row*rules.Step >= max(p.stakes.Least, rules.Step) && !p.model.forced.has(column) && p.bank(row) >= p.cells(row)[column]
}

// best is the choice of the highest worth, given the cells from the row of the throw upwards.
func (o offer) best(cells []worth) int {
	best := o.cells[0]
	for _, c := range o.cells[1:] {
		if cells[c] > cells[best] {
			best = c
		}
	}
	return best
}
