package turn

import (
	"slices"

	"tenthousand/engine"
)

// Stakes say what each end of a turn is worth to its player, from 0 to 1.
type Stakes struct {
	Bust, Wipe, Win float64
	// Bank is the worth of banking a turn of these points. It may rise and fall
	// below Rising. From there on it never falls, and it comes to reach Ceiling.
	Bank    func(points int) float64
	Rising  int
	Ceiling float64
	Least   int // [engine.Rules.LeastBank]
}

// worth is a stake in fixed point, as fine as a sum over all orderings allows.
type worth int64

const certain = 1 << 47

func toWorth(stake float64) worth { return worth(stake * certain) }
func (w worth) stake() float64    { return float64(w) / certain }

// overrun is how many rows a plan covers beyond the last real decision when hot
// dice must be thrown. Such a turn has no exact end, but crossing this many rows
// takes a run of forced throws that is too rare to show in nine decimals.
const overrun = 8000 / Step

// Plan is the best play of one turn. Solve may be called again to reuse its
// memory; the other methods only read, and are safe for concurrent use.
type Plan struct {
	model  *Model
	stakes Stakes
	ends   [engine.AllDice + 1]int64 // the weighted worth of the throws that end the turn
	// The rows from first to below top are worked out. From settled on, banking
	// is best wherever it is allowed.
	first, settled, top int
	memory              []worth // resultSlots, and then the cells from the first row
}

// NewPlan returns a plan that has yet to be solved.
func (m *Model) NewPlan() *Plan { return &Plan{model: m} }

// Solve works out the turn from a total of these points upwards.
func (p *Plan) Solve(stakes Stakes, points int) {
	p.stakes, p.first = stakes, points/Step
	bust, wipe, win := int64(toWorth(stakes.Bust)), int64(toWorth(stakes.Wipe)), int64(toWorth(stakes.Win))
	for dice := 1; dice <= engine.AllDice; dice++ {
		c := &p.model.casts[dice]
		p.ends[dice] = c.bust*bust + c.wipe*wipe + c.win*win
	}
	p.settled = p.findSettled()
	p.top = p.settled
	if p.model.mustRoll(engine.AllDice) {
		p.top += overrun
	}
	size := cell(p.top-p.first, 1) + frameSize
	p.memory = slices.Grow(p.memory[:0], size)[:size]

	var highest worth
	for row := p.top; row < p.top+p.model.reach; row++ {
		cells, bank := p.memory[resultSlots+cell(row-p.first, 1):], p.bank(row)
		for dice := 1; dice <= engine.AllDice; dice++ {
			cells[dice-1] = p.settledWorth(bank, dice)
		}
		highest = max(highest, bank, cells[engine.AllDice-1])
	}
	for row := p.top - 1; row >= p.first; row-- {
		highest = p.fill(row, highest)
	}
}

// findSettled returns the first row at which a bank is worth as much as a throw
// could be, were every throw that scores to lead to the ceiling.
func (p *Plan) findSettled() int {
	ceiling := toWorth(p.stakes.Ceiling)
	var bound worth
	for dice := 1; dice <= engine.AllDice; dice++ {
		bound = max(bound, p.atMost(dice, ceiling))
	}
	row := max(p.first, p.stakes.Rising/Step, p.stakes.Least/Step, 1)
	for p.bank(row) < min(bound, ceiling) {
		row++
	}
	return row
}

// atMost bounds a throw's worth, given the most that any later moment is worth.
func (p *Plan) atMost(dice int, highest worth) worth {
	return worth((p.ends[dice] + p.model.casts[dice].scores*int64(highest)) / orderings)
}

func (p *Plan) bank(row int) worth { return toWorth(p.stakes.Bank(row * Step)) }

// fill works out a row from those above it. It takes and returns the highest worth so far.
func (p *Plan) fill(row int, highest worth) worth {
	f := (*frame)(p.memory[cell(row-p.first, 1):])
	bank := worth(-1)
	if row*Step >= max(p.stakes.Least, Step) {
		bank = p.bank(row)
	}
	for dice := 1; dice <= engine.AllDice; dice++ {
		best := bank
		if p.model.mustRoll(dice) {
			best = -1
		}
		if best < p.atMost(dice, highest) {
			best = max(best, worth((p.ends[dice]+run(p.model.casts[dice].program, f))/orderings))
		}
		f[resultSlots+cell(0, dice)], highest = best, max(highest, best)
	}
	return highest
}

// settledWorth is the worth of a moment above the top, where a bank is worth this much.
func (p *Plan) settledWorth(bank worth, dice int) worth {
	if !p.model.mustRoll(dice) {
		return bank
	}
	// The player throws until something can be banked, for no more than now.
	c := &p.model.casts[dice]
	return worth((p.ends[dice] + (c.scores-c.onlyHot)*int64(bank)) / (orderings - c.onlyHot))
}

// Covers reports whether the plan holds for a turn that stands at these points.
func (p *Plan) Covers(points int) bool { return p.first <= points/Step && points/Step <= p.settled }

// Start is the worth of the whole turn, in a plan that was solved from 0.
func (p *Plan) Start() float64 { return p.at(cell(0, engine.AllDice)).stake() }

// Roll is the worth of throwing this many dice with these points at stake.
func (p *Plan) Roll(points, dice int) float64 {
	here, sum := cell(points/Step, 1), p.ends[dice]
	for _, o := range p.model.casts[dice].offers {
		var best worth
		for _, c := range o.cells {
			best = max(best, p.at(here+c))
		}
		sum += o.weight * int64(best)
	}
	return worth(sum / orderings).stake()
}

func (p *Plan) at(c int) worth {
	if row := c / engine.AllDice; row >= p.top {
		return p.settledWorth(p.bank(row), c%engine.AllDice+1)
	}
	return p.memory[resultSlots+c-cell(p.first, 1)]
}

// Worth is what the turn is worth after a move.
func (p *Plan) Worth(m Move) float64 {
	if m.Bank {
		return p.stakes.Bank(m.Points)
	}
	return p.Roll(m.Points, m.Left)
}

// Best returns the moves of the highest worth, reusing the slice.
func (p *Plan) Best(moves []Move) []Move {
	const level = 1e-12 // a difference this small is rounding
	best, most := moves[:0], -1.0
	for _, m := range moves {
		switch w := p.Worth(m); {
		case w > most+level:
			best, most = append(best[:0], m), w
		case w >= most-level:
			best = append(best, m)
		}
	}
	return best
}
