package solver

import (
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// allPoints turns points into stakes. It is beyond any final score.
const allPoints = 1 << 23

// Alone returns the odds of one seat that plays a number of turns for the highest final score.
func Alone(ruleSet rules.Set) *Odds {
	model := turn.NewModel(ruleSet)
	return &Odds{ruleSet: ruleSet.ForOdds(), model: model, outlook: newProspects(ruleSet, model), exact: true, unit: allPoints}
}

// prospects are what some turns come to on average, when all of them together are played for the most points.
type prospects struct {
	ruleSet rules.Set
	// scores are those for which the gains are worked out, and between which they are interpolated.
	// One does for all, unless a score can be lost.
	scores []int
	gains  []func() []gain // by the turns left, and then the run of busts. Each is solved when first needed
}

// gain is what the turns that are left add to a score.
type gain struct {
	shut float64
	open []float64 // by prospects.scores
}

func newProspects(ruleSet rules.Set, model *turn.Model) *prospects {
	p := &prospects{ruleSet: ruleSet, scores: []int{0}, gains: make([]func() []gain, ruleSet.Turns+1)}
	if ruleSet.TwosWipe || ruleSet.ThreeBusts != 0 {
		p.scores = []int{0, 500, 1000, 2000, 4000, 8000, 16_000, 32_000}
	}
	for turns := 1; turns <= ruleSet.Turns; turns++ {
		p.gains[turns] = sync.OnceValue(func() []gain { return p.solve(model.NewPlan(), turns) })
	}
	return p
}

func (p *prospects) solve(plan *turn.Plan, turns int) []gain {
	from := func(now Standing) float64 {
		plan.Solve(p.Stakes(Position{Standings: [engine.MaxSeats]Standing{now}, Left: turns}), 0)
		return plan.Start()*allPoints - float64(now.Score)
	}
	gains := make([]gain, 1)
	if p.ruleSet.ThreeBusts != 0 {
		gains = make([]gain, rules.BustsToPenalty)
	}
	for busts := range gains {
		if p.ruleSet.HasOpening() {
			gains[busts].shut = from(Standing{Busts: busts})
		}
		for _, score := range p.scores {
			gains[busts].open = append(gains[busts].open, from(Standing{score, busts, true}))
		}
	}
	return gains
}

// final is the score to expect after this many more turns.
func (p *prospects) final(now Standing, turns int) float64 {
	if turns == 0 {
		return float64(now.Score)
	}
	gains := p.gains[turns]()
	g := gains[now.Busts%len(gains)]
	switch {
	case now.Score == 0 && !now.Open && p.ruleSet.HasOpening():
		return g.shut
	case len(p.scores) == 1:
		return float64(now.Score) + g.open[0]
	}
	i, _ := slices.BinarySearch(p.scores, now.Score)
	i = min(max(i, 1), len(p.scores)-1)
	share := float64(now.Score-p.scores[i-1]) / float64(p.scores[i]-p.scores[i-1])
	return float64(now.Score) + g.open[i-1] + share*(g.open[i]-g.open[i-1])
}

func (p *prospects) Starts(at Position) []float64 {
	return []float64{p.final(at.Standings[0], at.Left) / allPoints}
}

func (p *prospects) Stakes(at Position) turn.Stakes {
	const longest = 80_000 // that a turn could still be worth throwing for
	now, most := at.Standings[0], at.Turn+longest
	worth := func(after Standing) float64 { return p.final(after, at.Left-1) / allPoints }
	bank := func(points int) float64 { return worth(now.Banked(min(points, most))) }
	return turn.Stakes{
		Bust: worth(now.Busted(p.ruleSet)), Wipe: worth(now.Wiped(p.ruleSet)),
		Win:  float64(now.Score) / allPoints, // a throw that wins on the spot ends the game as it stands
		Bank: bank, Ceiling: bank(most), Least: now.LeastBank(p.ruleSet),
	}
}

// Margin is a hundredth of a point.
func (p *prospects) Margin(float64) float64 { return 0.01 }
