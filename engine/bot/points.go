package bot

import (
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// pointsScale turns points into stakes. It is beyond any score with a turn on
// top that is still worth throwing for.
const pointsScale = 60_000

// wipeBand groups the scores that a wipe may cost, so that few plans are needed.
const wipeBand = 1000

// pointsPlans play a turn for the most points on average.
type pointsPlans struct {
	ruleSet rules.Set
	// plans has one for a score of 0, where the opening applies, and then one
	// for each band of scores. Each is solved when first needed.
	plans []func() *turn.Plan
}

func newPointsPlans(ruleSet rules.Set, model *turn.Model) *pointsPlans {
	p := &pointsPlans{ruleSet: ruleSet}
	for band := range p.band(ruleSet.Target) + 1 {
		p.plans = append(p.plans, sync.OnceValue(func() *turn.Plan {
			plan := model.NewPlan()
			plan.Solve(pointsStakes(ruleSet, max(band*wipeBand-wipeBand/2, 0)), 0)
			return plan
		}))
	}
	return p
}

func (p *pointsPlans) band(score int) int {
	if !p.ruleSet.TwosWipe {
		return min(score, 1)
	}
	return (min(score, p.ruleSet.Target) + wipeBand - 1) / wipeBand
}

// pointsStakes values a turn by the score that it leaves, and a win on the spot as the target.
func pointsStakes(ruleSet rules.Set, score int) turn.Stakes {
	after := func(points int) float64 { return min(float64(score+points)/pointsScale, 1) }
	return turn.Stakes{Bust: after(0), Win: after(ruleSet.Target), Bank: after, Ceiling: 1, Least: ruleSet.LeastBank(score)}
}

// best is the strategy that picks the move with the most expected points.
func (p *pointsPlans) best(s engine.State, moves []turn.Move) turn.Move {
	return p.plans[p.band(s.Mover().Score)]().Best(moves)[0]
}
