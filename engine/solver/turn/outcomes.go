package turn

import "tenthousand/engine/rules"

// Outcomes is the chance that the turn banks each number of steps, in a plan that was solved from 0 and has
// no exact target. A turn that ends without a bank has none.
func (p *Plan) Outcomes() []float64 {
	m := p.model
	outcomes := make([]float64, p.top+m.reach+1)
	reached := make([]float64, len(outcomes)*m.width)
	reached[proved(m.hand)] = 1
	for cell := range reached {
		chance, row, column := reached[cell], cell/m.width, cell%m.width
		mayBank := row*rules.Step >= max(p.stakes.Least, rules.Step) && !m.forced.has(column)
		if chance < unseen*unseen || row >= p.top || mayBank && p.bank(row) >= p.at(cell) {
			outcomes[row] += chance
			continue
		}
		c := &m.casts[diceOf(column)]
		outcomes[0] += chance * float64(orderings-c.scores) / orderings
		for _, o := range c.offers {
			reached[p.bestOf(o, row)] += chance * float64(o.weight) / orderings
		}
	}
	return outcomes
}

// bestOf is the cell that an offer leads to from a row.
func (p *Plan) bestOf(o offer, row int) int {
	here := row * p.model.width
	best := here + o.cells[0]
	for _, c := range o.cells[1:] {
		if p.at(here+c) > p.at(best) {
			best = here + c
		}
	}
	return best
}
