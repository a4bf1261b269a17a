package solver

import (
	"context"
	"math"
	"slices"

	"tenthousand/engine/rules"
)

// A fall is a wipe or a third bust. It leads to a sum of scores that a sweep has yet to settle, so
// each sweep assumes the chances after a fall, and is repeated until it bears out what it assumed.

// falls holds the chances that are assumed in the matchups whose opponent has just fallen.
type falls struct {
	*race
	fallen  []Standing // those that a fall can lead to
	slots   []int      // by a standing's number, its place among them
	assumed vector     // by slot
	// The corner is the sums from so many steps. There, the chances that it was last given are used instead, if it has any.
	corner int
	latest vector
}

func newFalls(r *race) *falls {
	f := &falls{race: r, slots: make([]int, r.standings)}
	add := func(v Standing) {
		if !slices.Contains(f.fallen, v) {
			f.slots[r.number(v)], f.fallen = len(f.fallen), append(f.fallen, v)
		}
	}
	for n := range r.standings {
		v := r.numbered(n)
		if r.ruleSet.TwosWipe {
			add(v.Wiped(r.ruleSet))
		}
		if v.Busts == rules.BustsToPenalty-1 {
			add(v.Busted(r.ruleSet))
		}
		if v.Busts == 0 && takesPoints(r.ruleSet) { // the highest are for [falls.above]
			add(v)
		}
	}
	f.assumed = f.gather(f.rough)
	return f
}

// takesPoints reports whether a third bust costs some points, and not the whole score.
func takesPoints(ruleSet rules.Set) bool {
	return ruleSet.ThreeBusts != 0 && ruleSet.ThreeBusts != rules.WholeScore
}

func (f *falls) slot(m matchup) int { return f.row(m)*len(f.fallen) + f.slots[f.number(m.theirs)] }

// gather lists a chance for each slot.
func (f *falls) gather(chance func(matchup) float64) vector {
	chances := make(vector, 0, f.orders*f.standings*len(f.fallen))
	for row := range f.orders * f.standings {
		for _, v := range f.fallen {
			chances = append(chances, chance(matchup{row / f.standings, f.numbered(row % f.standings), v}))
		}
	}
	return chances
}

// rough is what the first sweep assumes: the lead, against the spread of the turns that are left.
func (f *falls) rough(m matchup) float64 {
	const lead, spread = 150, 14
	left := float64(2*f.ruleSet.Target - m.mine.Score - m.theirs.Score + 4*lead)
	return 1 / (1 + math.Exp(-float64(m.mine.Score-m.theirs.Score+lead)/spread/math.Sqrt(left)))
}

// expected is the chance to use after a fall. What is assumed errs alike at like scores. So after a penalty
// of some points, it is corrected by its error at higher scores, which this sweep has just settled.
func (f *falls) expected(m matchup) float64 {
	if f.latest != nil && m.mine.Score+m.theirs.Score >= f.corner*rules.Step {
		return f.latest[f.slot(m)]
	}
	assumed := f.assumed[f.slot(m)]
	if !takesPoints(f.ruleSet) || m.theirs.Score == 0 && f.ruleSet.TwosWipe {
		return assumed
	}
	higher, settled := f.above(m)
	if !settled {
		return assumed
	}
	return clamp(assumed + f.starts[f.index(higher)] - f.assumed[f.slot(higher)])
}

// above is a matchup like m, which follows a penalty, with a higher sum of scores than before it, if there is one.
func (f *falls) above(m matchup) (matchup, bool) {
	steps := int(f.ruleSet.ThreeBusts)/rules.Step + 1
	mineRoom := f.scores - 1 - m.mine.Score/rules.Step
	theirRoom := f.scores - 1 - m.theirs.Score/rules.Step
	mine := min(max(steps/2, steps-theirRoom), mineRoom)
	return matchup{m.order, m.mine.raised(mine), m.theirs.raised(steps - mine)}, mineRoom+theirRoom >= steps
}

func (s *solution) sweepUntilFallsAgree(ctx context.Context, progress func(float64)) error {
	const (
		agreed = 4e-8
		// The number of sweeps is not known, so each shows as this share of what is left.
		share = 0.3
	)
	s.falls = newFalls(s.race)
	var trials blender
	for sweeps, left := 1, 1.0; sweeps <= mostTrials; sweeps, left = sweeps+1, left*(1-share) {
		report := func(done float64) { progress(0.999 * (1 - left + left*share*done)) }
		if err := s.settleCorner(ctx, func(float64) { report(0) }); err != nil {
			return err
		}
		if err := s.sweep(ctx, 0, report); err != nil {
			return err
		}
		found, miss := s.falls.gather(s.chance), s.falls.gather(s.falls.expected)
		miss.subtract(1, found)
		// A chance is out by the miss for each fall that is to come, and the more falls there are, the more sweeps it takes.
		if miss.largest()*max(1, float64(sweeps)/5) < agreed {
			return nil
		}
		s.falls.assumed = trials.next(s.falls.assumed, found)
	}
	return ErrUnsettled
}

// settleCorner sweeps the highest sums by themselves. They have little above them to be
// corrected by, and so need three times the sweeps of the rest; but they are few.
func (s *solution) settleCorner(ctx context.Context, progress func(float64)) error {
	const points, sweeps = 3000, 2
	if !takesPoints(s.ruleSet) {
		return nil
	}
	f := s.falls
	f.latest, f.corner = nil, max(2*(s.scores-1)-points/rules.Step, 0)
	for range sweeps {
		if err := s.sweep(ctx, f.corner, progress); err != nil {
			return err
		}
		f.latest = f.gather(s.chance)
	}
	return nil
}
