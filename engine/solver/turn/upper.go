package turn

import "tenthousand/engine/rules"

// High in a turn, only throws without risk are made, so those rows hold whatever a bust is worth, up to
// some bound. They are most of a plan. They also hold, a row further up, for a player whose score is a step lower.

// Upper is the lower edge of such rows, from which a plan can be finished. Its zero value holds for no turn.
type Upper struct {
	edge
	cells []worth // as far up as a throw can reach
}

type edge struct {
	bust, wipe float64 // the bounds
	row        int     // the lowest that holds; 0 for none
	trend      trend   // from there upwards
}

// Lower makes u that of a turn whose banks are worth what those of a step less were.
func (u *Upper) Lower() {
	if u.row > 0 {
		u.row++
	}
}

// Forget makes u hold for no turn, and keeps its memory.
func (u *Upper) Forget() { u.row = 0 }

// Begin readies a plan for [Plan.Finish], which is quickest if its worths are no higher than the Bust and Wipe here.
// It goes on from u as far as that holds, and leaves its own upper rows there.
func (p *Plan) Begin(stakes Stakes, u *Upper) {
	m := p.model
	p.stakes, p.edge = stakes, edge{}
	if stakes.Exactly > 0 || m.forced&m.risky != 0 { // a throw can lose the turn at any total
		u.Forget()
		return
	}
	if u.row == 0 || u.row*rules.Step < stakes.Least || stakes.Bust > u.bust || stakes.Wipe > u.wipe {
		u.trend = p.open(stakes, 0)
		u.row = p.top
	} else {
		p.first, p.settled, p.top = 0, -1, u.row
		p.setStakes(stakes)
		p.makeRoom()
		copy(p.cells(u.row), u.cells)
	}
	for t := u.trend; u.row > 1; u.row, u.trend = u.row-1, t {
		p.fill(u.row-1, &t)
		if p.risks(u.row - 1) {
			break
		}
	}
	u.bust, u.wipe, u.cells = stakes.Bust, stakes.Wipe, append(u.cells[:0], p.cells(u.row)[:m.reach*m.width]...)
	p.edge = u.edge
}

// risks reports whether the row that was just filled throws any dice that could lose the turn, or allows no bank.
func (p *Plan) risks(row int) bool {
	cells := p.cells(row)
	for dice := 1; dice <= p.model.hand; dice++ {
		if p.model.risky.has(proved(dice)) && cells[proved(dice)] != p.filled {
			return true
		}
	}
	return p.filled < 0
}

// Finish returns the [Plan.Start] of the turn that was begun, with these worths of a bust
// and a wipe. It may be called again with others. Nothing else may be asked of the plan.
func (p *Plan) Finish(bust, wipe float64) float64 {
	stakes := p.stakes
	stakes.Bust, stakes.Wipe = bust, wipe
	if p.edge.row == 0 || bust > p.edge.bust || wipe > p.edge.wipe {
		p.edge = edge{}
		p.Solve(stakes, 0)
		return p.Start()
	}
	p.setStakes(stakes)
	for row, t := p.edge.row-1, p.edge.trend; row >= 0; row-- {
		p.fill(row, &t)
	}
	return p.Start()
}
