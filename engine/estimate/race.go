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

// field is the seats of a race, as they stand after some of the turns to come.
type field struct {
	seats   int
	fates   [engine.MaxSeats]fate
	answers [engine.MaxSeats][engine.MaxSeats]float32 // by a finisher, 1 for each seat that would have a last turn
}

// unpassed is, by the mark, the chance that no seat but these two has finished before or takes the win now.
// Threat is the share of its passes with which such a seat does.
func (f *field) unpassed(first, me int, threat float32) [marks]float32 {
	a, b, c, none := float32(1), float32(1), float32(1), float32(1)
	for seat := range f.seats {
		if seat != me && seat != first {
			other, threat := &f.fates[seat], threat*f.answers[first][seat]
			a *= other.running - threat*other.passes[0]
			b *= other.running - threat*other.passes[1]
			c *= other.running - threat*other.passes[2]
			none *= other.running
		}
	}
	return [marks]float32{a, b, c, none}
}

// advance gives a seat its fate after so many turns.
func (r *race) advance(f *field, seat, style int, from blend, turns int) {
	f.fates[seat] = fate{}
	f.fates[seat].add(&r.runners[style][from.low][turns], float32(1-from.share))
	if from.share > 0 {
		f.fates[seat].add(&r.runners[style][from.high][turns], float32(from.share))
	}
}

// weights goes through the turns to come, in their order, and asks of each what becomes of me if it is the first to finish.
func (r *race) weights(t table, me int) []fate {
	const over = 1e-5 // the chance that every rival is still running, at which the rest can be left out
	f, from := field{seats: t.Seats}, [engine.MaxSeats]blend{}
	everyone, later := r.ruleSet.HasLastTurn(false), r.ruleSet.HasLastTurn(true)
	for seat := range t.Seats {
		from[seat] = r.blend(t.Standings[seat])
		r.advance(&f, seat, t.styles[seat], from[seat], 0)
		for other := range t.Seats {
			if everyone || later && (t.Order+other)%t.Seats > (t.Order+seat)%t.Seats {
				f.answers[seat][other] = 1
			}
		}
	}
	weights := make([]fate, r.turns+1)
	for turns := 1; ; turns++ {
		running, mine := float32(1), &weights[turns-1]
		for first := range t.Seats {
			if first == me {
				mine = &weights[turns]
				mine.finishes = f.unpassed(me, me, 1)
				continue
			}
			r.advance(&f, first, t.styles[first], from[first], turns)
			running *= f.fates[first].running
			if f.answers[first][me] == 0 {
				continue
			}
			// Of two that can both pass the mark, each is taken to win half the time.
			for m, chance := range f.unpassed(first, me, 0.5) {
				mine.passes[m] += f.fates[first].finishes[m] * chance
			}
		}
		if turns == r.turns || running < over {
			weights[turns].running = running / float32(t.Seats)
			return weights[:turns+1]
		}
	}
}
