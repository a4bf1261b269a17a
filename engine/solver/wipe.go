package solver

import (
	"context"
	"math"
	"slices"

	"tenthousand/engine/rules"
)

// sweepUntilWipesAgree solves a game with twos_wipe. A wipe leads to a lower sum,
// which a sweep has yet to settle, so each sweep assumes the chances after a
// wipe. It is repeated until it bears out what it assumed.
func (s *solution) sweepUntilWipesAgree(ctx context.Context, progress func(float64)) error {
	const (
		agreed = 2e-8
		// The number of sweeps is not known, so each shows as this share of what is left.
		share = 0.3
	)
	s.wipes = s.afterWipes(func(at standing) float64 { return 0.5 * (1 - float64(at.theirs)/float64(s.ruleSet.Target)) })
	var history []trial
	for left := 1.0; ; left *= 1 - share {
		if err := s.sweep(ctx, func(done float64) { progress(1 - left + left*share*done*0.999) }); err != nil {
			return err
		}
		found := s.afterWipes(func(at standing) float64 { return 1 - s.chance(at.passed(0)) })
		latest := trial{found, vector(found).minus(1, s.wipes)}
		if max(slices.Max(latest.miss), -slices.Min(latest.miss)) < agreed {
			return nil
		}
		history = append(history, latest)
		s.wipes = extrapolate(history)
	}
}

// wipeIndex leaves out the mover's score, which a wipe takes.
func (s *solution) wipeIndex(at standing) int {
	return at.order%s.orders*s.scores + at.theirs/rules.Step
}

func (s *solution) afterWipes(chance func(standing) float64) []float64 {
	chances := make([]float64, s.orders*s.scores)
	for i := range chances {
		chances[i] = chance(standing{order: i / s.scores, theirs: i % s.scores * rules.Step})
	}
	return chances
}

// trial is what a sweep found, and by how much that missed what it assumed.
type trial struct{ found, miss vector }

func (t trial) minus(times float64, u trial) trial {
	return trial{t.found.minus(times, u.found), t.miss.minus(times, u.miss)}
}

// without removes from t's miss its part along u's.
func (t trial) without(u trial) trial { return t.minus(t.miss.dot(u.miss)/u.miss.dot(u.miss), u) }

// extrapolate returns the blend of the latest trials whose misses cancel best
// (Anderson acceleration, with the least squares done by Gram-Schmidt).
func extrapolate(history []trial) []float64 {
	const depth, independent = 6, 1e-4
	best := history[len(history)-1]
	var basis []trial
	for i := len(history) - 1; i > 0 && len(basis) < depth; i-- {
		change := history[i].minus(1, history[i-1])
		length := change.miss.length()
		for _, b := range basis {
			change = change.without(b)
		}
		if change.miss.length() <= independent*length {
			break
		}
		basis, best = append(basis, change), best.without(change)
	}
	chances := make([]float64, len(best.found))
	for i, chance := range best.found {
		chances[i] = clamp(chance)
	}
	return chances
}

type vector []float64

func (v vector) minus(times float64, w vector) vector {
	difference := make(vector, len(v))
	for i := range v {
		difference[i] = v[i] - times*w[i]
	}
	return difference
}

func (v vector) dot(w vector) (sum float64) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}

func (v vector) length() float64 { return math.Sqrt(v.dot(v)) }
