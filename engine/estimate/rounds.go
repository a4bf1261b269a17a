package estimate

import (
	"math"
	"reflect"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// rounds is the course of a number of turns. The highest final score wins.
type rounds struct {
	*dice
	unit  float64 // the points of a cell
	below int     // the cells of a spread that are losses
	// spreads is by the style, the seat's index in aims, and the turns that it has left.
	spreads [][len(aims)][]byStart
	resets  bool // a seat can lose all that it has
}

func (r *rounds) styles() int { return len(r.spreads) }

func (r *rounds) bytes() int {
	return len(r.spreads) * len(aims) * r.ruleSet.Turns * len(r.spreads[0][0][0]) * int(reflect.TypeFor[spread]().Size())
}

func (r *rounds) spreadOf(t table, seat int, v solver.Standing, style int) *spread {
	turns, followers := t.Left, t.Seats-1-(t.Order+seat)%t.Seats
	if t.Order+seat >= t.Seats {
		turns--
	}
	return r.spreads[style][min(followers, len(aims)-1)][turns].from(v)
}

func (r *rounds) facing(t table, seat int) func(solver.Standing, int) float64 {
	var leader int
	for other, v := range t.Standings[:t.Seats] {
		if other != seat {
			leader = max(leader, v.Score)
		}
	}
	// Only the gaps matter between scores that are further from 0 than any turns can make up.
	lowered := max(float64(leader)/r.unit-2*cells, 0)
	cellOf := func(v solver.Standing) float64 { return max(float64(v.Score)/r.unit-lowered, 0) }
	top := float64(leader)/r.unit - lowered

	// holds is the chance that a final score wins, for every cell at which it is neither 0 nor 1.
	first := int(top) - r.below - 1
	if r.resets {
		first = -r.below - 1
	}
	holds := make([]float32, int(top)-r.below+cells+2-first)
	for i := range holds {
		holds[i] = 1
	}
	for other, v := range t.Standings[:t.Seats] {
		if other != seat {
			r.spreadOf(t, other, v, t.styles[other]).under(holds, float64(first+r.below)-cellOf(v), first+r.below, r.resets)
		}
	}

	known := make([]float32, (len(holds)+cells)*len(r.spreads))
	return func(v solver.Standing, style int) float64 {
		s := r.spreadOf(t, seat, v, style)
		at := func(cell int) float64 {
			cell = min(max(cell-r.below-first, -cells), len(holds)-1)
			var chance float32
			remembered := &chance
			if v.Score > 0 && v.Busts == 0 { // as after any bank
				remembered = &known[(cell+cells)*len(r.spreads)+style]
			}
			if *remembered == 0 {
				*remembered = s.kept.wins(holds, cell)
				if r.resets {
					*remembered += s.fresh.wins(holds, -r.below-first)
				}
			}
			return float64(*remembered)
		}
		cell, share := math.Modf(cellOf(v))
		return blend{int(cell), int(cell) + 1, share}.of(at)
	}
}

// under multiplies each chance by that of ending under its cell. The first cell is so far into kept, and into fresh.
func (s *spread) under(chances []float32, kept float64, fresh int, resets bool) {
	floor := math.Floor(kept)
	cell, share := int(floor), float32(kept-floor)
	for i := range chances {
		under := (1-share)*s.kept.under(cell+i) + share*s.kept.under(cell+i+1)
		if resets {
			under += s.fresh.under(fresh + i)
		}
		chances[i] *= under
	}
}

// wins weighs the chance that each total holds, where the first total is at this index of holds.
func (t *totals) wins(holds []float32, from int) (chance float32) {
	start, end := max(-from, 0), min(len(holds)-from, cells)
	if start < end {
		holds := holds[from+start : from+end]
		for i, each := range t.chances[start:end] {
			chance += each * holds[i]
		}
	}
	return chance + t.before[cells] - t.before[end]
}

func newRounds(d *dice) *rounds {
	const luckiest = 14 // average turns, beyond half as much again as usual
	penalty := d.ruleSet.ThreeBusts
	r := &rounds{dice: d, resets: d.ruleSet.TwosWipe || penalty == rules.WholeScore}
	losses := 0.0
	if penalty != rules.WholeScore {
		losses = 2 * float64(penalty)
	}
	r.unit = math.Ceil(((1.5*float64(d.ruleSet.Turns)+luckiest)*d.pace+losses)/cells/rules.Step) * rules.Step
	r.below = int(math.Ceil(losses / r.unit))
	for _, style := range roundStyles {
		r.spreads = append(r.spreads, r.follow(style))
	}
	return r
}
