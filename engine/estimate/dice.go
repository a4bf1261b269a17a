package estimate

import (
	"cmp"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// dice is what one turn can do under a rule set.
type dice struct {
	ruleSet rules.Set
	model   *turn.Model
	pursuit turn.Pursuit
	// outdoes is, by the steps to a tie, the chance of a last turn that may settle for one. A race has none.
	outdoes []float64
	pace    float64 // the points of an average turn
	// By the dice of a take-over: the chance that its first throw loses it, and what it otherwise gains on average.
	risks, gains [rules.AllDice + 1]float64
}

func newDice(ruleSet rules.Set, model *turn.Model) *dice {
	const usualOffer = 1000
	d := &dice{ruleSet: ruleSet, model: model, pursuit: model.NewPursuit(), risks: ruleSet.Risks()}
	plan := model.NewPlan()
	plan.Solve(turn.Stakes{Ceiling: 1, Least: ruleSet.Minimum, Bank: func(points int) float64 { return min(float64(points)/longest, 1) }}, 0)
	d.pace = max(plan.Start()*longest, rules.Step)
	for n := 1; n <= ruleSet.Hand; n++ {
		d.gains[n] = max(plan.Roll(usualOffer, n)*longest/(1-d.risks[n])-usualOffer, rules.Step)
	}
	if !ruleSet.Races() {
		d.outdoes = d.playForTies(plan)
	}
	return d
}

func (d *dice) playForTies(plan *turn.Plan) []float64 {
	const far = 20_000
	stakes := turn.LastTurn(0, far+rules.Step)
	stakes.Bank = func(points int) float64 { return [...]float64{0, playOff, 1}[1+cmp.Compare(points, far)] }
	plan.Solve(stakes, 0)
	chances := make([]float64, far/rules.Step)
	for steps := range chances {
		chances[steps] = plan.Roll(far-steps*rules.Step, d.ruleSet.Hand)
	}
	return chances
}

// bustRuns counts the runs of busts that a standing can have.
func (d *dice) bustRuns() int {
	if d.ruleSet.ThreeBusts == 0 {
		return 1
	}
	return rules.BustsToPenalty
}

// need is the least bank that takes a standing to a score.
func (d *dice) need(v solver.Standing, score int) int {
	return max(score-v.Score, v.LeastBank(d.ruleSet), rules.Step)
}

// short is the standing after a bank of about these points, but short of any target.
func (d *dice) short(v solver.Standing, points int) solver.Standing {
	if d.ruleSet.Races() {
		points = min(points, d.ruleSet.Target-rules.Step-v.Score)
	}
	if points < rules.Step {
		return v
	}
	return v.Banked(points / rules.Step * rules.Step)
}
