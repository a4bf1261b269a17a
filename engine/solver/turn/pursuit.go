package turn

import "tenthousand/engine"

// farthest is the longest pursuit that is told apart from an endless one. Under
// the richest scoring, the chance of such a turn is below one in 10^11.
const farthest = 60_000

// Pursuit holds the chances of a last turn, which wins by banking enough points
// or by six of a kind.
type Pursuit struct{ chances []float64 } // by the steps needed

// NewPursuit works out a last turn for every distance at once.
func (m *Model) NewPursuit() Pursuit {
	plan := m.NewPlan()
	plan.Solve(LastTurn(0, farthest), 0)
	chances := make([]float64, farthest/Step+1)
	for steps := range chances {
		chances[steps] = plan.Roll(farthest-steps*Step, engine.AllDice)
	}
	return Pursuit{chances}
}

// Chance is that of a last turn which needs to bank at least these points.
func (p Pursuit) Chance(need int) float64 { return p.chances[min(max(need, 0), farthest)/Step] }

// Floor is the chance of a last turn that no number of points can win.
func (p Pursuit) Floor() float64 { return p.Chance(farthest) }

// LastTurn returns the stakes of a turn that stands at these points and wins by
// banking at least need.
func LastTurn(points, need int) Stakes {
	need = min(need, points+farthest)
	return Stakes{Win: 1, Rising: need, Ceiling: 1, Bank: func(points int) float64 {
		if points >= need {
			return 1
		}
		return 0
	}}
}
