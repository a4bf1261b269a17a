package estimate

import (
	"math"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// raceStyle is a way to run a race without looking at the others.
type raceStyle struct {
	patience float64 // what a finish is worth for being one turn later
	// It finishes as if so many rivals had a last turn, from so many average turns short of the target.
	chasers, short float64
}

// The styles of a race without last turns, and with them. The first of each takes the fewest turns on average, more or less.
var (
	unanswered = []raceStyle{{0.9, 0, 0}, {0.65, 0, 0}, {0.35, 0, 0}, {0.08, 0, 0}}
	answered   = []raceStyle{
		{0.9, 1, 5}, {0.55, 1, 5}, {0.12, 1, 5}, {0.85, 1, 1.3}, {0.5, 1, 1.3}, {0.1, 1, 1.3}, {0.8, 1, 0.4}, {0.4, 1, 0.4},
		{0.8, 2, 2.5}, {0.6, 2, 0.6},
	}
)

// move is where one turn from a rung leads.
type move struct {
	to       []step
	finishes [marks]float64
}

type step struct {
	rung   int
	chance float64
}

// moves finds how a style plays from each rung, from the top down, by what it makes of the rungs that a turn can lead to.
func (r *race) moves(style raceStyle) []move {
	worths, moves, plan := make([]float64, r.rungs()), make([]move, r.rungs()), r.model.NewPlan()
	for rung := range worths { // a first guess, for the rungs that a seat can fall to
		worths[rung] = math.Pow(style.patience, 1+float64(r.ruleSet.Target-r.standing(rung).Score)/r.pace)
	}
	passes := 1
	if r.ruleSet.TwosWipe || r.runs > 1 {
		passes = 2
	}
	for pass := range passes {
		for rung := len(worths) - 1; rung >= 0; rung-- {
			if above := rung + r.runs; pass == 0 && above < len(worths) {
				worths[rung] = worths[above] * math.Pow(style.patience, float64(r.standing(above).Score-r.standing(rung).Score)/r.pace)
			}
			for range 3 - passes { // a bust leads back here
				scale := min(1, worths[rung]*1e5)
				plan.Solve(r.stakes(style, r.standing(rung), worths, scale), 0)
				worths[rung] = style.patience * plan.Start() * scale
			}
			if pass == passes-1 {
				moves[rung] = r.move(r.standing(rung), plan.Outcomes())
			}
		}
	}
	return moves
}

// stakes are the worths as shares of scale, which keeps those of a seat far from the target from vanishing.
func (r *race) stakes(style raceStyle, now solver.Standing, worths []float64, scale float64) turn.Stakes {
	target := r.ruleSet.Target
	worth := func(v solver.Standing) (worth float64) {
		if v.Score < target {
			worth = r.blend(v).of(func(rung int) float64 { return worths[rung] })
		} else {
			worth = math.Pow(1-r.pursuit.Chance(min(v.Score-target, 3*r.nodes[marks-2])+int(style.short*r.pace)), style.chasers)
		}
		return min(worth/scale, 1)
	}
	stakes := turn.Stakes{
		Bust: worth(now.Busted(r.ruleSet)), Wipe: worth(now.Wiped(r.ruleSet)), Win: 1, Least: now.LeastBank(r.ruleSet),
		Bank:   func(points int) float64 { return worth(now.Banked(points)) },
		Rising: target - now.Score, Ceiling: worth(solver.Standing{Score: math.MaxInt32}),
	}
	if r.ruleSet.Exact {
		stakes.Exactly = r.ruleSet.Room(now.Score, 0)
	}
	return stakes
}

func (r *race) move(now solver.Standing, o turn.Outcomes) (m move) {
	chances := make([]float64, r.rungs())
	reach := func(v solver.Standing, chance float64) {
		if v.Score >= r.ruleSet.Target {
			b := r.mark(v.Score - r.ruleSet.Target)
			m.finishes[b.low] += chance * (1 - b.share)
			m.finishes[b.high] += chance * b.share
			return
		}
		b := r.blend(v)
		chances[b.low] += chance * (1 - b.share)
		chances[b.high] += chance * b.share
	}
	reach(now.Busted(r.ruleSet), o.Bust)
	reach(now.Wiped(r.ruleSet), o.Wipe)
	m.finishes[marks-1] += o.Win
	for steps, chance := range o.Banks {
		reach(now.Banked(steps*rules.Step), chance)
	}
	for rung, chance := range chances {
		if chance > 0 {
			m.to = append(m.to, step{rung, chance})
		}
	}
	return m
}

// fate is what has become of a seat after some number of its turns.
type fate struct {
	running  float32        // the chance that it is short of the target
	finishes [marks]float32 // that the latest of these turns took it there, by the mark that it set
	passes   [marks]float32 // that it is short of the target, and would pass each mark with a last turn
}

func (f *fate) add(g *fate, share float32) {
	f.running += share * g.running
	for m := range marks {
		f.finishes[m] += share * g.finishes[m]
		f.passes[m] += share * g.passes[m]
	}
}

// runner holds a style's fates, by the rung and then the turns.
type runner [][]fate

// run follows a style for as many turns as a race can need: until all but a few runners from 0 are home.
func (r *race) run(moves []move, turns int) runner {
	const (
		stragglers = 0.02
		// wary is what is left of a last turn's threat, given that whoever finishes later on will have seen it coming.
		wary = 0.9
	)
	fates := make(runner, len(moves))
	for rung := range fates {
		now := fate{running: 1}
		for m, over := range r.nodes[:marks-1] {
			now.passes[m] = float32(r.passes(r.standing(rung), over))
		}
		fates[rung] = []fate{now}
	}
	for t := 1; t <= turns; t++ {
		for rung, move := range moves {
			var next fate
			for _, step := range move.to {
				next.add(&fates[step.rung][t-1], float32(step.chance))
			}
			for m := 0; t == 1 && m < marks; m++ {
				next.finishes[m] = float32(move.finishes[m])
			}
			for m := 0; t == 2 && m < marks; m++ {
				next.passes[m] *= wary
			}
			fates[rung] = append(fates[rung], next)
		}
		if len(r.runners) == 0 && fates[0][t].running < stragglers {
			break
		}
	}
	return fates
}

// passes is the chance that a last turn passes a finish so far beyond the target. Under piggyback, the bank that made it is on offer.
func (r *race) passes(v solver.Standing, over int) float64 {
	need := r.need(v, r.ruleSet.Target+over+rules.Step)
	if !r.ruleSet.Piggyback {
		return r.pursuit.Chance(need)
	}
	return max(r.pursuit.Chance(need), r.pursuit.With(usualDice, need-over-int(r.pace)))
}
