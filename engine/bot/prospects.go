package bot

import (
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// standing is all that a seat's later turns depend on.
type standing struct {
	score, busts int
	shut         bool // its next bank must reach the opening
}

func standingOf(s engine.State, seat engine.Seat) standing {
	p := s.Players[seat]
	return standing{p.Score, p.BustRun % rules.BustsToPenalty, p.Score == 0 && s.RulesFor(seat).HasOpening()}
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
	from := func(now standing) float64 {
		stakes, scale := p.stakes(now, turns, 0)
		plan.Solve(stakes, 0)
		return plan.Start()*scale - float64(now.score)
	}
	gains := make([]gain, 1)
	if p.ruleSet.ThreeBusts != 0 {
		gains = make([]gain, rules.BustsToPenalty)
	}
	for busts := range gains {
		if p.ruleSet.HasOpening() {
			gains[busts].shut = from(standing{busts: busts, shut: true})
		}
		for _, score := range p.scores {
			gains[busts].open = append(gains[busts].open, from(standing{score: score, busts: busts}))
		}
	}
	return gains
}

// final is the score to expect after this many more turns.
func (p *prospects) final(now standing, turns int) float64 {
	if turns == 0 {
		return float64(now.score)
	}
	gains := p.gains[turns]()
	g := gains[now.busts%len(gains)]
	switch {
	case now.shut:
		return g.shut
	case len(p.scores) == 1:
		return float64(now.score) + g.open[0]
	}
	i, _ := slices.BinarySearch(p.scores, now.score)
	i = min(max(i, 1), len(p.scores)-1)
	share := float64(now.score-p.scores[i-1]) / float64(p.scores[i]-p.scores[i-1])
	return float64(now.score) + g.open[i-1] + share*(g.open[i]-g.open[i-1])
}

// stakes values each end of a turn, which stands at these points, by the final score to expect, as a share of scale.
func (p *prospects) stakes(now standing, turns, points int) (stakes turn.Stakes, scale float64) {
	scale = p.final(standing{score: now.score + points + pointsScale}, turns-1)
	stakes = stakesOf(p.ruleSet, now, points, func(after standing) float64 { return p.final(after, turns-1) / scale })
	stakes.Win = float64(now.score) / scale // a throw that wins on the spot ends the game as it stands
	return stakes, scale
}

// stakesOf values each end of a turn, which stands at these points, by the standing that it leaves.
// No worth may fall as the score rises.
func stakesOf(ruleSet rules.Set, now standing, points int, worth func(standing) float64) turn.Stakes {
	fallen := func(score, busts int) standing {
		return standing{score, busts, now.shut || score == 0 && ruleSet.HasOpening() && !ruleSet.StayOpen}
	}
	bust := standing{now.score, (now.busts + 1) % rules.BustsToPenalty, now.shut}
	if bust.busts == 0 && ruleSet.ThreeBusts != 0 {
		bust = fallen(now.score-ruleSet.ThreeBusts.Of(now.score), 0)
	}
	most := points + pointsScale
	bank := func(points int) float64 { return worth(standing{score: now.score + min(points, most)}) }
	stakes := turn.Stakes{Bust: worth(bust), Wipe: worth(fallen(0, now.busts)), Win: 1, Bank: bank, Ceiling: bank(most)}
	stakes.Least = ruleSet.Minimum
	if now.shut {
		stakes.Least = ruleSet.LeastBank(0)
	}
	return stakes
}
