package solver

import (
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// Odds are the mover's chances of winning after each choice. Bank is 0 unless
// CanBank. Under prove, they are for a keep that was proved.
type Odds struct {
	Roll, Bank float64
	CanBank    bool
}

// BankIsBest reports whether banking is allowed, can win, and is no worse than rolling.
func (o Odds) BankIsBest() bool { return o.Bank > 0 && o.Bank >= min(o.Roll, 1) }

// At returns the odds in a position, or the error of [Position.Check].
func (t *Table) At(p Position) (Odds, error) {
	if err := p.Check(t.ruleSet); err != nil {
		return Odds{}, err
	}
	plan := t.plan(p.standing(), p.Turn)
	defer t.plans.Put(plan)
	return t.odds(plan.Plan, p), nil
}

func (t *Table) odds(plan *turn.Plan, p Position) Odds {
	odds := Odds{Roll: plan.Roll(p.Turn, p.Dice), CanBank: t.ruleSet.MayBank(p.Mine, p.Turn, p.Dice == t.ruleSet.Hand)}
	if odds.CanBank {
		odds.Bank = plan.Worth(turn.Move{Points: p.Turn, Bank: true})
	}
	return odds
}

// BankFrom gives, for 1 to 6 dice left, the least turn total at which banking is
// best at p's scores. Near the target, throwing can be best again at a higher
// total. An entry is 0 for never, as all are for scores that [Position.Check] refuses.
func (t *Table) BankFrom(p Position) (from [rules.AllDice + 1]int) {
	p.Turn, p.Dice = 0, 1
	if p.Check(t.ruleSet) != nil {
		return from
	}
	if p.Theirs >= t.ruleSet.Target {
		p.Turn = t.need(p.standing())
	}
	plan := t.plan(p.standing(), p.Turn)
	defer t.plans.Put(plan)
	for ; plan.Covers(p.Turn) && t.ruleSet.Room(p.Mine, p.Turn) > 0; p.Turn += rules.Step {
		for p.Dice = 1; p.Dice <= t.ruleSet.Hand; p.Dice++ {
			if from[p.Dice] == 0 && t.odds(plan.Plan, p).BankIsBest() {
				from[p.Dice] = p.Turn
			}
		}
	}
	return from
}

// recentPlan is a solved turn. Questions come in runs about one turn, so it is
// kept for the next; a plan solved afresh gives exactly the same answers.
type recentPlan struct {
	*turn.Plan
	standing standing
	rising   int
}

// plan returns the plan of a turn that stands at these points. The caller puts it back in t.plans.
func (t *Table) plan(s standing, points int) *recentPlan {
	stakes := t.stakes(s, points)
	recent, found := t.plans.Get().(*recentPlan)
	if !found {
		recent = &recentPlan{Plan: t.model.NewPlan()}
	}
	if !found || recent.standing != s || recent.rising != stakes.Rising || !recent.Covers(points) {
		recent.standing, recent.rising = s, stakes.Rising
		recent.Solve(stakes, points)
	}
	return recent
}
