package solver

import (
	"math"

	"tenthousand/engine/rules"
)

// hint is what settling a matchup leaves for its neighbours and for the next sweep.
type hint struct {
	slope    float64 // of its chance against the worth of a bust; 0 until measured
	surprise float64 // its chance, less what its neighbours suggested
}

// line approximates a turn's chance as a function of the worth of a bust. The
// true function is convex, and its slope is the chance that the turn busts.
type line struct{ bust, chance, slope float64 }

func (l line) at(bust float64) float64 { return l.chance + l.slope*(bust-l.bust) }

// through moves the line to a new point, by the secant where that is sound.
func (l line) through(bust, chance float64) line {
	const shortest, steepest = 1e-11, 0.999
	if math.Abs(bust-l.bust) > shortest {
		l.slope = min(max((chance-l.chance)/(bust-l.bust), 0), steepest)
	}
	return line{bust, chance, l.slope}
}

// meet returns the chances at which two turns that bust into each other agree.
func meet(a, b line) (x, y float64) {
	x = clamp(a.at(1-b.at(1)) / (1 - a.slope*b.slope))
	return x, clamp(b.at(1 - x))
}

// settlePair finds the chances of a matchup and of the one that it busts into, by
// secant steps from what their neighbours suggest. One or two are usually enough.
func (s *solution) settlePair(d *desk, first matchup) {
	second := first.passed(first.mine)
	x, y := s.guess(first), s.guess(second)
	one, other := d[0][0], d[1][0]
	s.begin(one, first, max(1-y, s.bestBust(first)))
	s.begin(other, second, max(1-x, s.bestBust(second)))
	a := line{1 - y, s.finish(one, first, 1-y), s.slope(first)}
	b := line{1 - x, s.finish(other, second, 1-x), s.slope(second)}
	for {
		x, y = meet(a, b)
		firstOff, secondOff := !near(a.bust, 1-y), !near(b.bust, 1-x)
		if !firstOff && !secondOff {
			break
		}
		if firstOff {
			a = a.through(1-y, s.finish(one, first, 1-y))
			x, _ = meet(a, b)
		}
		if secondOff {
			b = b.through(1-x, s.finish(other, second, 1-x))
		}
	}
	s.record(first, x, a.slope)
	s.record(second, y, b.slope)
}

// near reports whether a line drawn at one worth of a bust can be trusted at
// another. Its error is this distance times the error of its slope. A lost cause
// gets a finer limit, so that the better move still shows.
func near(a, b float64) bool {
	return math.Abs(a-b) <= min(1e-7, 1e-4*min(b, 1-b)+1e-11)
}

func (s *solution) record(at matchup, chance, slope float64) {
	i := s.index(at)
	s.starts[i], s.hints[i] = chance, hint{slope, chance - s.suggested(at)}
}

func (s *solution) guess(at matchup) float64 {
	return clamp(s.suggested(at) + s.hints[s.index(at)].surprise)
}

// differences holds the weights of the finite differences of each order.
var differences = [...][]float64{{1}, {1, -1}, {1, -2, 1}}

// suggested continues the surface of the settled matchups above this one: it is
// the chance at which their mixed difference vanishes.
func (s *solution) suggested(at matchup) (chance float64) {
	weights := func(score int) []float64 { return differences[min(s.scores-1-score/rules.Step, len(differences)-1)] }
	for i, byMine := range weights(at.mine.Score) {
		for j, byTheirs := range weights(at.theirs.Score) {
			if i+j > 0 {
				chance -= byMine * byTheirs * s.starts[s.index(matchup{at.order, at.mine.raised(i), at.theirs.raised(j)})]
			}
		}
	}
	return chance
}

// slope is the matchup's own from the last sweep, or else a neighbour's.
func (s *solution) slope(at matchup) float64 {
	if own := s.hints[s.index(at)].slope; own > 0 || at.theirs.Score+rules.Step == s.ruleSet.Target {
		return own
	}
	at.theirs = at.theirs.raised(1)
	return s.hints[s.index(at)].slope
}

// raised is the standing whose score is so many steps higher.
func (v Standing) raised(steps int) Standing {
	return Standing{v.Score + steps*rules.Step, v.Busts, v.Open && steps == 0}
}
