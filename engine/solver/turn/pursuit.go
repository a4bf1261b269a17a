package turn

import (
	"tenthousand/engine/rules"
)

// farthest is the longest pursuit that is told apart from an endless one. Under
// the richest scoring, the chance of such a turn is below one in 10^11.
const farthest = 120_000

// Pursuit holds the chances of a last turn, which wins by banking enough points
// or on the spot.
type Pursuit struct {
	hand    int
	chances [][rules.AllDice + 1]float64 // by the steps needed, and the dice to throw
}

// NewPursuit works out a last turn for every distance at once.
func (m *Model) NewPursuit() Pursuit {
	plan := m.NewPlan()
	plan.Solve(LastTurn(0, farthest), 0)
	chances := make([][rules.AllDice + 1]float64, farthest/rules.Step+1)
	for dice := 1; dice <= m.hand; dice++ {
		chances[0][dice] = plan.Roll(farthest, dice)
		// Short of the need a bank is worth nothing, so a cell holds the worth of its throw.
		for steps := 1; steps < len(chances); steps++ {
			chances[steps][dice] = plan.at((farthest/rules.Step-steps)*m.width + proved(dice)).stake()
		}
	}
	return Pursuit{m.hand, chances}
}

// Chance is that of a last turn which needs to bank at least these points.
func (p Pursuit) Chance(need int) float64 { return p.With(p.hand, need) }

// With is [Pursuit.Chance] for a turn that must throw this many dice first.
func (p Pursuit) With(dice, need int) float64 {
	return p.chances[min(max(need, 0), farthest)/rules.Step][dice]
}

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
