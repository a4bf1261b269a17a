package solver

import (
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// Outlook is what a table or an estimate knows: the worth of the moments between turns. Its positions are [Position.Under] its rules.
type Outlook interface {
	// Stakes values each end of the mover's turn, from its points upwards.
	Stakes(at Position) turn.Stakes
	// Starts values each of the standings as the mover's turn begins.
	Starts(at Position) []float64
	// Margin is [Odds.Margin].
	Margin(worth float64) float64
	// Bytes is [Odds.Bytes].
	Bytes() int
}

// Odds answers questions about the inside of a turn, from an outlook. It is safe for concurrent use.
type Odds struct {
	ruleSet rules.Set
	model   *turn.Model
	outlook Outlook
	exact   bool
	unit    float64   // what a stake of 1 is worth: a sure win, or so many points
	plans   sync.Pool // of *recentPlan
}

// Estimated returns the odds that follow from an estimate of the chances of winning.
func Estimated(ruleSet rules.Set, model *turn.Model, outlook Outlook) *Odds {
	return &Odds{ruleSet: ruleSet.ForOdds(), model: model, outlook: outlook, unit: 1}
}

// Exact reports whether the odds were solved, and not estimated.
func (o *Odds) Exact() bool { return o.exact }

// InPoints reports whether they are for a game alone, so that every worth is a final score to expect and not a chance.
func (o *Odds) InPoints() bool { return o.unit != 1 }

// Margin is the least gap between two answers that is surely real, where the better is worth so much.
func (o *Odds) Margin(worth float64) float64 { return o.outlook.Margin(worth) }

// Bytes is the size of what was worked out for the odds, in memory or stored.
func (o *Odds) Bytes() int { return o.outlook.Bytes() }

// Rules are those of the odds, without whatever makes no difference to them.
func (o *Odds) Rules() rules.Set { return o.ruleSet }

// Covers reports whether these odds answer for a game.
func (o *Odds) Covers(g Game) bool {
	return o.ruleSet == g.Rules.ForOdds() && o.InPoints() == (g.Seats == 1) && (!o.exact || g.CheckExact() == nil)
}

// Answer is what each choice is worth to the mover. Bank is 0 unless
// CanBank. Under prove, it is for a keep that was proved.
type Answer struct {
	Roll, Bank float64
	CanBank    bool
}

// BankIsBest reports whether banking is allowed, can win, and is no worse than rolling.
func (a Answer) BankIsBest() bool { return a.Bank > 0 && (a.Bank == 1 || a.Bank >= a.Roll) }

// At answers for a position, or returns the error of [Position.Check].
func (o *Odds) At(p Position) (Answer, error) {
	if err := p.Check(o.ruleSet); err != nil {
		return Answer{}, err
	}
	plan := o.plan(p)
	defer o.plans.Put(plan)
	return o.answer(plan, p), nil
}

func (o *Odds) answer(plan *recentPlan, p Position) Answer {
	a := Answer{Roll: o.unit * plan.Roll(p.Turn, p.Dice)}
	a.CanBank = plan.at.Standings[0].Rules(o.ruleSet).MayBank(p.Mine(), p.Turn, p.Dice == o.ruleSet.Hand)
	if a.CanBank {
		a.Bank = o.unit * plan.Worth(turn.Move{Points: p.Turn, Left: p.Dice, Bank: true})
	}
	return a
}

// Starts values each of a position's standings as its turn begins.
func (o *Odds) Starts(p Position) []float64 { return o.turnStart(p, engine.Offer{}) }

// turnStart improves on an estimate by planning the mover's turn. The others share what that leaves.
func (o *Odds) turnStart(at Position, offer engine.Offer) []float64 {
	at = at.Under(o.ruleSet).Throwing(0, 0)
	worths := o.outlook.Starts(at)
	if o.exact {
		for i := range worths {
			worths[i] *= o.unit
		}
		return worths
	}
	plan := o.plan(at)
	defer o.plans.Put(plan)
	mover := plan.Start()
	if offer.Dice > 0 {
		mover = max(mover, o.takenOver(plan, offer))
	}
	return Shared(worths, 0, mover)
}

// takenOver is the worth of an offer, given the plan of a turn from its start.
func (o *Odds) takenOver(plan *recentPlan, offer engine.Offer) float64 {
	if !plan.Covers(offer.Points) {
		plan = o.plan(plan.at.Throwing(offer.Points, offer.Dice))
		defer o.plans.Put(plan)
	}
	return plan.Roll(offer.Points, offer.Dice)
}

// Shared returns chances that sum to 1, in which one has changed and the others keep their proportions.
func Shared(chances []float64, changed int, to float64) []float64 {
	var others float64
	for i, chance := range chances {
		if i != changed {
			others += chance
		}
	}
	shared := make([]float64, len(chances))
	for i, chance := range chances {
		if others > 0 {
			shared[i] = chance / others * (1 - to)
		} else {
			shared[i] = (1 - to) / float64(len(chances)-1)
		}
	}
	shared[changed] = to
	return shared
}

// BankFrom gives, for 1 to 6 dice left, the least turn total at which banking is
// best at p's scores. Near the target, throwing can be best again at a higher
// total. An entry is 0 for never, as all are for scores that [Position.Check] refuses.
func (o *Odds) BankFrom(p Position) (from [rules.AllDice + 1]int) {
	p = p.Throwing(0, 1)
	if p.Check(o.ruleSet) != nil {
		return from
	}
	if p.Last(o.ruleSet) { // no less can win
		p.Turn = max(p.Theirs()-p.Mine(), 0)
	}
	plan := o.plan(p)
	defer o.plans.Put(plan)
	for ; plan.Covers(p.Turn) && o.ruleSet.Room(p.Mine(), p.Turn) > 0; p.Turn += rules.Step {
		for p.Dice = 1; p.Dice <= o.ruleSet.Hand; p.Dice++ {
			if from[p.Dice] == 0 && o.answer(plan, p).BankIsBest() {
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
	at     Position
	stakes turn.Stakes
}

// band is the span of a turn's points within which the stakes are the same.
const band = 20_000

// plan returns the plan of a position's turn. The caller puts it back in o.plans.
func (o *Odds) plan(p Position) *recentPlan {
	at := p.Under(o.ruleSet).Throwing(p.Turn/band*band, 0)
	recent, found := o.plans.Get().(*recentPlan)
	if !found {
		recent = &recentPlan{Plan: o.model.NewPlan()}
	}
	if recent.at != at {
		recent.at, recent.stakes = at, o.outlook.Stakes(at)
	} else if recent.Covers(p.Turn) {
		return recent
	}
	recent.Solve(recent.stakes, p.Turn)
	return recent
}
