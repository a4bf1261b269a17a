// Package solver computes the exact chance of winning a two-player game with
// best play on both sides.
//
// A solved game is the chance at the start of a turn for each pair of scores.
// The inside of a turn is worked out again when it is asked for.
package solver

import (
	"cmp"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// Version changes whenever a stored table would no longer be right.
const Version = 1

// Table is a solved game. It is immutable, and safe for concurrent use.
type Table struct {
	*Odds
	pursuit turn.Pursuit
	scores  int       // how many there are below the target
	orders  int       // 2 where it matters who started, and otherwise 1
	starts  []float64 // the mover's chance in each standing
}

// standing is a position at the start of a turn.
type standing struct{ order, mine, theirs int }

// passed is the opponent's standing once the mover's turn has left this score.
func (s standing) passed(score int) standing { return standing{1 - s.order, s.theirs, score} }

// Key names the table of a rule set. Rules that play alike have the same key.
func Key(ruleSet rules.Set) string { return ruleSet.ForOdds().String() }

func newTable(ruleSet rules.Set) (*Table, error) {
	if err := cmp.Or(ruleSet.Validate(), Check(ruleSet)); err != nil {
		return nil, err
	}
	t := &Table{scores: ruleSet.Target / rules.Step, orders: 1}
	t.Odds = &Odds{ruleSet: ruleSet.ForOdds(), model: turn.NewModel(ruleSet), outlook: solved{t}, exact: true, unit: 1}
	if t.ruleSet.Ending == rules.EqualTurns {
		t.orders = 2
	}
	t.pursuit = t.model.NewPursuit()
	t.starts = make([]float64, t.orders*t.scores*t.scores)
	return t, nil
}

// solved is a table as an [Outlook].
type solved struct{ *Table }

func (t solved) Stakes(at Position) turn.Stakes { return t.stakes(at.standing(), at.Turn) }

func (t solved) Starts(at Position) []float64 {
	chance := t.chance(at.standing())
	return []float64{chance, 1 - chance}
}

// Margin is the solver's own error.
func (solved) Margin(float64) float64 { return 1e-7 }

func (p Position) standing() standing { return standing{p.Order, p.Mine(), p.Theirs()} }

// Orders is 2 where it matters who started, and otherwise 1.
func (t *Table) Orders() int { return t.orders }

// Start is the starter's chance of winning.
func (t *Table) Start() float64 { return t.chance(standing{}) }

// index takes a standing in which both scores are below the target.
func (t *Table) index(s standing) int {
	return (s.order%t.orders*t.scores+s.mine/rules.Step)*t.scores + s.theirs/rules.Step
}

// chance is the mover's. The opponent may have reached the target.
func (t *Table) chance(s standing) float64 {
	switch {
	case s.theirs < t.ruleSet.Target:
		return t.starts[t.index(s)]
	case t.ruleSet.HasLastTurn(s.order == 1):
		return t.pursuit.Chance(t.need(s))
	}
	return 0
}

// need is the least bank that wins a last turn.
func (t *Table) need(s standing) int { return t.ruleSet.ToPass(s.mine, s.theirs) }

// stakes values each end of a turn, which stands at these points, by the mover's chance after it.
func (t *Table) stakes(s standing, points int) turn.Stakes {
	if s.theirs >= t.ruleSet.Target {
		return turn.LastTurn(points, t.need(s))
	}
	stakes := t.bankStakes(s)
	stakes.Bust, stakes.Wipe = 1-t.chance(s.passed(s.mine)), 1-t.chance(s.passed(0))
	return stakes
}

// bankStakes leaves out the bust and the wipe, and so reads only standings of a higher sum.
func (t *Table) bankStakes(s standing) turn.Stakes {
	ceiling := 1.0
	if t.ruleSet.HasLastTurn(s.order == 0) {
		ceiling -= t.pursuit.Floor()
	}
	stakes := turn.Stakes{
		Win: 1, Rising: t.ruleSet.Target - s.mine, Ceiling: ceiling, Least: t.ruleSet.LeastBank(s.mine),
		Bank: t.banks(s),
	}
	if t.ruleSet.Exact {
		stakes.Exactly = t.ruleSet.Room(s.mine, 0)
	}
	return stakes
}

// banks gives the mover's chance after a bank, which is 1 - t.chance(s.passed(s.mine+points)).
// A plan asks at every total, so whatever does not depend on the points is found once.
func (t *Table) banks(s standing) func(points int) float64 {
	replies := t.starts[t.index(s.passed(s.mine)):][:t.scores-s.mine/rules.Step]
	answered, least := t.ruleSet.HasLastTurn(s.order == 0), t.ruleSet.LeastBank(s.theirs)
	return func(points int) float64 {
		switch steps := points / rules.Step; {
		case steps < len(replies):
			return 1 - replies[steps]
		case answered:
			return 1 - t.pursuit.Chance(max(s.mine+points-s.theirs+rules.Step, least))
		}
		return 1
	}
}
