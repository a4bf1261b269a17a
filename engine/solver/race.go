package solver

import (
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// race holds the chances of a race to a target: one for each order of play and each two standings below the target.
type race struct {
	shape
	ruleSet rules.Set
	pursuit turn.Pursuit
	starts  []float64 // by index
}

// shape numbers the matchups of a race.
type shape struct {
	scores    int // how many there are below the target
	levels    int // the scores, and under stay_open one more: open at 0
	standings int // the levels, for each run of busts
	orders    int // 2 where it matters who started, and otherwise 1
}

func shapeOf(ruleSet rules.Set) shape {
	s := shape{scores: ruleSet.Target / rules.Step, orders: 1}
	s.levels = s.scores
	if ruleSet.StayOpen {
		s.levels++
	}
	s.standings = s.levels * runsOfBusts(ruleSet)
	if ruleSet.Ending == rules.EqualTurns {
		s.orders = 2
	}
	return s
}

// runsOfBusts is how many the rules tell apart.
func runsOfBusts(ruleSet rules.Set) int {
	if ruleSet.ThreeBusts == 0 {
		return 1
	}
	return rules.BustsToPenalty
}

func (s *shape) count() int { return s.orders * s.standings * s.standings }

func (s *shape) number(v Standing) int {
	if v.Open {
		return v.Busts*s.levels + s.scores
	}
	return v.Busts*s.levels + v.Score/rules.Step
}

// numbered is the reverse of number.
func (s *shape) numbered(n int) Standing {
	level := n % s.levels
	return Standing{Score: level % s.scores * rules.Step, Busts: n / s.levels, Open: level == s.scores}
}

// row numbers the order and the mover's standing.
func (s *shape) row(m matchup) int { return m.order&(s.orders-1)*s.standings + s.number(m.mine) }

// index takes a matchup in which both scores are below the target.
func (s *shape) index(m matchup) int { return s.row(m)*s.standings + s.number(m.theirs) }

func newRace(ruleSet rules.Set, model *turn.Model) *race {
	r := &race{shape: shapeOf(ruleSet), ruleSet: ruleSet, pursuit: model.NewPursuit()}
	r.starts = make([]float64, r.count())
	return r
}

func (r *race) Starts(at Position) []float64 {
	chance := r.chance(at.matchup())
	return []float64{chance, 1 - chance}
}

func (r *race) Bytes() int { return chanceBytes * len(r.starts) }

func (*race) Margin(float64) float64 { return ownError }

// chance is the mover's. The opponent may have reached the target.
func (r *race) chance(m matchup) float64 {
	switch {
	case m.theirs.Score < r.ruleSet.Target:
		return r.starts[r.index(m)]
	case r.ruleSet.HasLastTurn(m.order == 1):
		return r.pursuit.Chance(r.need(m))
	}
	return 0
}

// need is the least bank that wins a last turn.
func (r *race) need(m matchup) int {
	return m.mine.Rules(r.ruleSet).ToPass(m.mine.Score, m.theirs.Score)
}

func (r *race) Stakes(at Position) turn.Stakes {
	m := at.matchup()
	if m.theirs.Score >= r.ruleSet.Target {
		return turn.LastTurn(at.Turn, r.need(m))
	}
	stakes := r.bankStakes(m)
	stakes.Bust, stakes.Wipe = 1-r.chance(m.passed(m.mine.Busted(r.ruleSet))), 1-r.chance(m.passed(m.mine.Wiped(r.ruleSet)))
	return stakes
}

// bankStakes leaves out the bust and the wipe, and so reads only matchups whose scores have a higher sum.
// They are the same whatever the mover's run of busts.
func (r *race) bankStakes(m matchup) turn.Stakes {
	ceiling := 1.0
	if r.ruleSet.HasLastTurn(m.order == 0) {
		ceiling -= r.pursuit.Floor()
	}
	stakes := turn.Stakes{
		Win: 1, Rising: r.ruleSet.Target - m.mine.Score, Ceiling: ceiling, Least: m.mine.LeastBank(r.ruleSet),
		Bank: r.banks(m),
	}
	if r.ruleSet.Exact {
		stakes.Exactly = r.ruleSet.Room(m.mine.Score, 0)
	}
	return stakes
}

// banks gives the mover's chance after a bank, which is 1 - r.chance(m.passed(m.mine.Banked(points))).
// A plan asks at every total, so whatever does not depend on the points is found once.
func (r *race) banks(m matchup) func(points int) float64 {
	replies := r.starts[r.index(m.passed(m.mine.Banked(0))):][:r.scores-m.mine.Score/rules.Step]
	answered, least, lead := r.ruleSet.HasLastTurn(m.order == 0), m.theirs.LeastBank(r.ruleSet), m.mine.Score-m.theirs.Score
	return func(points int) float64 {
		switch steps := points / rules.Step; {
		case steps < len(replies):
			return 1 - replies[steps]
		case answered:
			return 1 - r.pursuit.Chance(max(lead+points+rules.Step, least))
		}
		return 1
	}
}

func (r *race) appendTo(data []byte) []byte { return appendChances(data, r.starts) }

func (r *race) read(data []byte) bool {
	rest, whole := readChances(data, r.starts)
	return whole && len(rest) == 0
}
