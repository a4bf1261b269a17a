package turn

import (
	"slices"

	"tenthousand/engine/rules"
)

// Stakes say what each end of a turn is worth to its player, from 0 to 1.
type Stakes struct {
	Bust, Wipe, Win float64
	// Bank is the worth of banking a turn of these points. It may rise and fall
	// below Rising. From there on it never falls, and it comes to reach Ceiling.
	Bank    func(points int) float64
	Rising  int
	Ceiling float64
	Least   int // [rules.Set.LeastBank]
	// Exactly is the turn that lands on an exact target; 0 where a turn has no limit.
	Exactly int
	// Leaving, if set, is the worth of a bank by the dice that it leaves, as
	// under piggyback. It is at most Bank, which still says where a plan is settled.
	Leaving func(points, dice int) float64
}

// worth is a stake in fixed point, as fine as a sum over all orderings allows.
type worth int64

const certain = 1 << 47

func toWorth(stake float64) worth { return worth(stake * certain) }
func (w worth) stake() float64    { return float64(w) / certain }

// Plan is the best play of one turn. Solve may be called again to reuse its
// memory; the other methods only read, and are safe for concurrent use.
type Plan struct {
	model  *Model
	stakes Stakes
	ends   [rules.AllDice + 1]int64 // the weighted worth of the throws that end the turn
	// The rows from first to below top are worked out. From settled on, banking
	// is best wherever it is allowed.
	first, settled, top int
	beyond              [mostColumns]worth // the cells of the top row
	memory              []worth            // resultSlots, and then the cells from the first row
	filled              worth              // the bank of the row that was filled last; -1 if it allows none
	edge                edge               // of the last [Plan.Begin]
}

// NewPlan returns a plan that has yet to be solved.
func (m *Model) NewPlan() *Plan { return &Plan{model: m} }

// Solve works out the turn from a total of these points upwards.
func (p *Plan) Solve(stakes Stakes, points int) {
	t := p.open(stakes, points)
	for row := p.top - 1; row >= p.first; row-- {
		p.fill(row, &t)
	}
}

func (p *Plan) setStakes(stakes Stakes) {
	p.stakes = stakes
	bust, wipe, win := int64(toWorth(stakes.Bust)), int64(toWorth(stakes.Wipe)), int64(toWorth(stakes.Win))
	for dice := 1; dice <= p.model.hand; dice++ {
		c := &p.model.casts[dice]
		p.ends[dice] = c.bust*bust + c.wipe*wipe + c.win*win
	}
}

// open finds the top of the turn, works out the rows from there upwards, and returns their trend.
func (p *Plan) open(stakes Stakes, points int) trend {
	m := p.model
	p.first = points / rules.Step
	p.setStakes(stakes)
	if stakes.Exactly > 0 {
		p.settled, p.top = stakes.Exactly/rules.Step, stakes.Exactly/rules.Step
	} else {
		p.settled = p.findSettled()
		p.top = p.findTop()
		p.valueTail()
	}
	p.makeRoom()
	var highest worth
	for row := p.top; row < p.top+m.reach; row++ {
		highest = max(highest, p.fillAbove(row, p.cells(row)[:m.width]))
	}
	return p.trendAbove(highest)
}

func (p *Plan) makeRoom() {
	m := p.model
	size := (p.top-p.first)*m.width + max(frameSize, resultSlots+m.reach*m.width)
	p.memory = slices.Grow(p.memory[:0], size)[:size]
}

// findSettled returns the first row at which a bank is worth as much as a throw
// that has a risk could be, were every throw that scores to lead to the ceiling.
func (p *Plan) findSettled() int {
	ceiling := toWorth(p.stakes.Ceiling)
	var bound worth
	for dice := 1; dice <= p.model.hand; dice++ {
		if !p.model.casts[dice].riskless() {
			bound = max(bound, p.atMost(dice, ceiling))
		}
	}
	row := max(p.first, p.stakes.Rising/rules.Step, p.stakes.Least/rules.Step, 1)
	for p.bank(row) < min(bound, ceiling) {
		row++
	}
	return row
}

// atMost bounds a throw's worth, given the most that any later moment is worth.
func (p *Plan) atMost(dice int, highest worth) worth {
	return worth((p.ends[dice] + p.model.casts[dice].scores*int64(highest)) / orderings)
}

func (p *Plan) bank(row int) worth { return toWorth(p.stakes.Bank(row * rules.Step)) }

// bankAbove is that of a row from the top upwards. Where the dice that it leaves count, it stands for throwing on until they are few.
func (p *Plan) bankAbove(row int) worth {
	const few = 2
	if p.stakes.Leaving == nil || p.stakes.Exactly > 0 {
		return p.bank(row)
	}
	return toWorth(p.stakes.Leaving(p.top*rules.Step, few))
}

// cells returns those from a row upwards.
func (p *Plan) cells(row int) []worth { return p.memory[resultSlots+(row-p.first)*p.model.width:] }

// fill works out a row from those above it. It extends their trend.
func (p *Plan) fill(row int, t *trend) {
	m := p.model
	f := (*frame)(p.memory[(row-p.first)*m.width:])
	bank, allowed := worth(-1), row*rules.Step >= max(p.stakes.Least, rules.Step)
	if allowed {
		bank = p.bank(row)
	}
	p.filled = bank
	if !t.orderly {
		p.boundThrows(t)
	}
	forced, leaving := m.forced, allowed && p.stakes.Leaving != nil
	for column := range min(m.hand, rules.AllDice) {
		dice, best := column+1, bank
		if forced.has(proved(dice)) {
			best = -1
		} else if leaving {
			best = toWorth(p.stakes.Leaving(row*rules.Step, dice))
		}
		if needsProof := forced.has(unproved(dice)); needsProof || best < t.throws[dice] {
			program := t.program(&m.casts[dice])
			sum := p.endsAt(row, dice) + program.run(f)
			if len(program.loose) > 0 {
				sum += program.runLoose(p.cells(row))
			}
			roll := worth(sum / orderings)
			t.throws[dice] = roll
			best = max(best, roll)
			if needsProof {
				f[resultSlots+unproved(dice)] = roll
			}
		}
		f[resultSlots+proved(dice)], t.highest = best, max(t.highest, best)
	}
	if t.orderly {
		t.follow(m, f[resultSlots:], bank)
	}
}

// endsAt adds to the throws that always end a turn those that pass an exact
// target from this row. A keep that passes it is worth 0, and so is never chosen.
func (p *Plan) endsAt(row, dice int) int64 {
	if p.stakes.Exactly == 0 {
		return p.ends[dice]
	}
	if tooMuch, room := p.model.casts[dice].tooMuch, p.top-row; room < len(tooMuch) {
		return p.ends[dice] + tooMuch[room]*int64(toWorth(p.stakes.Bust))
	}
	return p.ends[dice]
}

// fillAbove works out the cells of a row from the top upwards, and returns the highest.
func (p *Plan) fillAbove(row int, cells []worth) worth {
	var bank worth
	if p.stakes.Exactly == 0 || row == p.top {
		bank = p.bankAbove(row)
	}
	for column := range cells {
		cells[column] = bank
	}
	if p.stakes.Exactly > 0 || p.model.tail.open == 0 {
		return bank
	}
	for column := range cells {
		if p.model.forced.has(column) || p.beyond[column] > bank {
			cells[column] = p.beyond[column]
		}
	}
	return slices.Max(cells)
}

// Covers reports whether the plan holds for a turn that stands at these points.
func (p *Plan) Covers(points int) bool {
	return p.first <= points/rules.Step && points/rules.Step <= p.settled
}

// Start is the worth of the whole turn, in a plan that was solved from 0.
func (p *Plan) Start() float64 { return p.at(proved(p.model.hand)).stake() }

// Roll is the worth of throwing this many dice with these points at stake.
func (p *Plan) Roll(points, dice int) float64 {
	row := points / rules.Step
	here, sum := row*p.model.width, p.endsAt(row, dice)
	for _, o := range p.model.casts[dice].offers {
		var best worth
		for _, c := range o.cells {
			best = max(best, p.at(here+c))
		}
		sum += o.weight * int64(best)
	}
	return worth(sum / orderings).stake()
}

func (p *Plan) at(cell int) worth {
	width := p.model.width
	if cell < (p.top+p.model.reach)*width {
		return p.memory[resultSlots+cell-p.first*width]
	}
	var cells [mostColumns]worth
	p.fillAbove(cell/width, cells[:width])
	return cells[cell%width]
}

// Worth is what the turn is worth after a move.
func (p *Plan) Worth(m Move) float64 {
	switch {
	case !m.Bank:
		return p.Roll(m.Points, m.Left)
	case p.stakes.Leaving != nil:
		return p.stakes.Leaving(m.Points, m.Left)
	}
	return p.stakes.Bank(m.Points)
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
