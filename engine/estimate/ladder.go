package estimate

import (
	"slices"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// ladder is the standings of a race that are worked out. Any other lies between two of these rungs.
type ladder struct {
	// scores ascend. The first is 0 before opening, and the second 0 after.
	scores []int
	runs   int
	above  []int // by the steps of a score: the first of scores, from the second, that is not below it
}

func newLadder(d *dice) ladder {
	l := ladder{runs: d.bustRuns()}
	for left := rules.Step; left < d.ruleSet.Target; {
		l.scores = append(l.scores, d.ruleSet.Target-left)
		// The rungs are closest near the target, where a few points count most.
		left += rules.Step * min(1+left/1500, 5)
	}
	l.scores = append(l.scores, 0, 0)
	slices.Reverse(l.scores)
	for score := 0; score < d.ruleSet.Target; score += rules.Step {
		i, _ := slices.BinarySearch(l.scores[1:], score)
		l.above = append(l.above, 1+i)
	}
	return l
}

func (l *ladder) rungs() int { return len(l.scores) * l.runs }

func (l *ladder) standing(rung int) solver.Standing {
	return solver.Standing{Score: l.scores[rung/l.runs], Busts: rung % l.runs, Open: rung/l.runs == 1}
}

// blend is a standing as a mixture of two rungs.
type blend struct {
	low, high int
	share     float64 // of high
}

func (l *ladder) blend(v solver.Standing) blend {
	if v.Score == 0 && !v.Open {
		return blend{v.Busts, v.Busts, 0}
	}
	i := l.above[v.Score/rules.Step]
	high := i*l.runs + v.Busts
	if l.scores[i] == v.Score {
		return blend{high, high, 0}
	}
	return blend{high - l.runs, high, float64(v.Score-l.scores[i-1]) / float64(l.scores[i]-l.scores[i-1])}
}

func (b blend) of(value func(rung int) float64) float64 {
	return (1-b.share)*value(b.low) + b.share*value(b.high)
}
