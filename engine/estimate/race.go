package estimate

import (
	"reflect"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

const (
	// marks counts the scores that stand for every finish. The last cannot be passed.
	marks = 4
	// mostTurns bounds the memory and the time under rules by which a race hardly ends.
	mostTurns = 200
)

// race is the course to a target. Whoever gets there first wins, unless a last turn passes their mark.
type race struct {
	*dice
	ladder
	nodes   [marks]int // the marks, as points beyond the target
	runners []runner   // by the style
	turns   int        // that they are followed for
}

func newRace(d *dice) *race {
	pace := int(d.pace) / rules.Step * rules.Step
	r := &race{dice: d, ladder: newLadder(d), nodes: [marks]int{0, pace, 3 * pace}, turns: mostTurns}
	styles := unanswered
	if d.ruleSet.HasLastTurn(true) {
		styles = answered
	}
	for _, style := range styles {
		r.runners = append(r.runners, r.run(r.moves(style), r.turns))
		r.turns = len(r.runners[0][0]) - 1
	}
	return r
}

func (r *race) styles() int { return len(r.runners) }

func (r *race) bytes() int {
	return len(r.runners) * r.rungs() * cap(r.runners[0][0]) * int(reflect.TypeFor[fate]().Size())
}

// mark is a finish so far beyond the target, as the mixture of two marks that a close rival would pass as often.
func (r *race) mark(over int) blend {
	risk := func(over int) float64 { return r.pursuit.Chance(over+int(r.pace)) - r.pursuit.Floor() }
	low := 0
	for low < marks-2 && r.nodes[low+1] <= over {
		low++
	}
	from, to := risk(r.nodes[low]), 0.0
	if low < marks-2 {
		to = risk(r.nodes[low+1])
	}
	if from <= to {
		return blend{low, low, 0}
	}
	return blend{low, low + 1, (from - risk(over)) / (from - to)}
}

// facing uses that a seat's chance is a weighted sum of its own fates. The weights follow from the others' fates.
func (r *race) facing(t table, seat int) func(solver.Standing, int) float64 {
	weights := r.weights(t, seat)
	known := make([]float32, r.rungs()*len(r.runners))
	return func(v solver.Standing, style int) float64 {
		return r.blend(v).of(func(rung int) float64 {
			chance := &known[rung*len(r.runners)+style]
			if *chance == 0 {
				*chance = weigh(r.runners[style][rung], weights)
			}
			return float64(*chance)
		})
	}
}

func weigh(fates, weights []fate) (sum float32) {
	for t := range weights {
		f, w := &fates[t], &weights[t]
		sum += f.running*w.running +
			(f.finishes[0]*w.finishes[0] + f.finishes[1]*w.finishes[1] + (f.finishes[2]*w.finishes[2] + f.finishes[3]*w.finishes[3])) +
			(f.passes[0]*w.passes[0] + f.passes[1]*w.passes[1] + f.passes[2]*w.passes[2])
	}
	return sum
}

// weights goes through the turns to come, in their order, and asks of each what becomes of me if it is the first to finish.
func (r *race) weights(t table, me int) []fate {
	const over = 1e-5 // the chance that every rival is still running, at which the rest can be left out
	var (
		weights = make([]fate, r.turns+1)
		blends  [engine.MaxSeats]blend
		now     [engine.MaxSeats]fate
	)
	fateOf := func(seat, turns int) (f fate) {
		b, fates := blends[seat], r.runners[t.styles[seat]]
		f.add(&fates[b.low][turns], float32(1-b.share))
		f.add(&fates[b.high][turns], float32(b.share))
		return f
	}
	for seat := range t.Seats {
		blends[seat] = r.blend(t.Standings[seat])
		now[seat] = fateOf(seat, 0)
	}
	everyone, later := r.ruleSet.HasLastTurn(false), r.ruleSet.HasLastTurn(true)
	for turns := 1; turns <= r.turns; turns++ {
		running := float32(1)
		for first := range t.Seats {
			place := (t.Order + first) % t.Seats
			answers := func(seat int) bool { return everyone || later && (t.Order+seat)%t.Seats > place }
			// unpassed is the chance that no third seat has finished before, or takes the win from me now.
			unpassed := func(threat float32) [marks]float32 {
				chances := [marks]float32{1, 1, 1, 1}
				for seat := range t.Seats {
					if seat == me || seat == first {
						continue
					}
					f, threat := &now[seat], threat
					if !answers(seat) {
						threat = 0
					}
					for m := range marks {
						chances[m] *= f.running - threat*f.passes[m]
					}
				}
				return chances
			}
			if first == me {
				weights[turns].finishes = unpassed(1)
				continue
			}
			now[first] = fateOf(first, turns)
			running *= now[first].running
			if !answers(me) {
				continue
			}
			mine := &weights[turns]
			if me > first {
				mine = &weights[turns-1]
			}
			// Of two that can both pass the mark, each is taken to win half the time.
			for m, chance := range unpassed(0.5) {
				mine.passes[m] += now[first].finishes[m] * chance
			}
		}
		if turns == r.turns || running < over {
			weights[turns].running = running / float32(t.Seats)
			return weights[:turns+1]
		}
	}
	return weights
}
