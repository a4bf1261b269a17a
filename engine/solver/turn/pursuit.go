package turn

import (
	"tenthousand/engine/rules"
)

// A pursuit of more than some distance is not told apart from an endless one. Under the richest scoring
// without own combinations, the chance of a turn of far points is below one in 10^11. With them, it may take farthest.
const (
	far      = 120_000
	farthest = 4 * far
)

// unlikely is a chance of banking the whole distance that can be taken for none. The odds are out
// by about its square, since one player must get so far and the other must then follow.
const unlikely = 1e-5

// Pursuit holds the chances of a last turn, which wins by banking enough points
// or on the spot.
type Pursuit struct {
	hand    int
	chances [][rules.AllDice + 1]float64 // by the steps needed, and the dice to throw
}

// NewPursuit works out a last turn for every distance at once.
func (m *Model) NewPursuit() Pursuit {
	plan, distance := m.NewPlan(), far
	if m.Length() > Usual {
		distance = farthest
	}
	plan.Solve(LastTurn(0, distance), 0)
	chances := make([][rules.AllDice + 1]float64, distance/rules.Step+1)
	for dice := 1; dice <= m.hand; dice++ {
		chances[0][dice] = plan.Roll(distance, dice)
		// Short of the need a bank is worth nothing, so a cell holds the worth of its throw.
		for steps := 1; steps < len(chances); steps++ {
			chances[steps][dice] = plan.at((distance/rules.Step-steps)*m.width + proved(dice)).stake()
		}
	}
	return Pursuit{m.hand, chances}
}

// Length says how far a turn can be taken.
type Length int

// Only own combinations make turns longer than usual.
const (
	Usual   Length = iota
	Long           // some pass the distance that is far
	Endless        // no pursuit can follow them to their end
)

// Length takes tens of milliseconds under own combinations.
func (m *Model) Length() Length {
	if m.ruleSet.Own.None() {
		return Usual
	}
	switch chance := m.banks(far); {
	case chance <= unseen:
		return Usual
	case chance > unlikely && m.banks(farthest) > unlikely:
		return Endless
	}
	return Long
}

// banks is the best chance that a turn banks so many points. A win on the spot is no bank.
func (m *Model) banks(points int) float64 {
	stakes, plan := LastTurn(0, points), m.NewPlan()
	stakes.Win = 0
	plan.Solve(stakes, 0)
	return plan.Start()
}

// Chance is that of a last turn which needs to bank at least these points.
func (p Pursuit) Chance(need int) float64 { return p.With(p.hand, need) }

// With is [Pursuit.Chance] for a turn that must throw this many dice first.
func (p Pursuit) With(dice, need int) float64 {
	return p.chances[min(max(need, 0)/rules.Step, len(p.chances)-1)][dice]
}

// Floor is the chance of a last turn that no number of points can win.
func (p Pursuit) Floor() float64 { return p.Chance(farthest) }

// Beyond is the least number of points that a turn banks no more often than this.
func (p Pursuit) Beyond(chance float64) (points int) {
	for floor := p.Floor(); p.Chance(points)-floor > chance; {
		points += rules.Step
	}
	return points
}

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
