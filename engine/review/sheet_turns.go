package review

import (
	"math"
	"slices"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// TurnsSheet is when to bank in a game that has a number of turns. It is for the starter, whose rival has as many left.
type TurnsSheet struct {
	Stages    []Stage     // the earliest first. The last turn is not among them
	Opening   *Thresholds // as in [Banking]
	UsualTurn int         // roughly what the turn is worth that a rival who started is ahead by

	// Alone is for the middle of a game with no rival, which comes to Expected on average.
	Alone    Thresholds
	Expected int
}

// Stage is for being far behind, behind, level and ahead, with some turns left.
type Stage struct {
	Left   int
	ByLead [4]Thresholds
}

// addTurns returns the middle of the game.
func (s *Sheet) addTurns(odds *solver.Odds) solver.Position {
	const round = 500 // scores that are easy to read
	ruleSet := odds.Rules()
	alone := solver.Alone(ruleSet)
	expected := alone.Starts(solver.Between(0, 0))[0]
	usual := expected / float64(ruleSet.Turns)
	gap := max(round, nearest(2*usual, round))
	// at gives whoever is behind the usual score for that stage. Before the first turn, nobody is.
	at := func(left, lead int) solver.Position {
		score := nearest(usual*float64(ruleSet.Turns-left), round)
		if left < ruleSet.Turns {
			score = max(score, round)
		}
		p := solver.Between(0, score+max(lead, 0), score-min(lead, 0))
		p.Left = left
		return p
	}
	byLead := func(left int) (all [4]Thresholds) {
		for i, lead := range [...]int{-2 * gap, -gap, 0, gap} {
			all[i] = thresholdsAt(odds, at(left, lead))
		}
		return all
	}

	t := &TurnsSheet{UsualTurn: nearest(usual, rules.Step), Expected: nearest(expected, 1)}
	half := (ruleSet.Turns + 1) / 2
	for _, left := range []int{ruleSet.Turns * 4 / 5, half, 2} {
		if left = max(left, 2); left <= ruleSet.Turns && !slices.ContainsFunc(t.Stages, func(s Stage) bool { return s.Left == left }) {
			t.Stages = append(t.Stages, Stage{left, byLead(left)})
		}
	}
	if ruleSet.HasOpening() {
		t.Opening = new(thresholdsAt(odds, at(ruleSet.Turns, 0)))
	}
	middle := at(half, 0)
	solo := solver.Between(0, middle.Mine())
	solo.Left = half
	t.Alone = thresholdsAt(alone, solo)

	second, last := at(1, 0), byLead(1)
	second.Order = 1
	s.Turns, s.Finishing, s.Passing = t, last[:], passingFrom(odds, second)
	return middle
}

func nearest(points float64, step int) int { return int(math.Round(points/float64(step))) * step }
