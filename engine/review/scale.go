package review

import "tenthousand/engine/solver"

// Scale says what a review's worths and losses are. The zero value is for exact chances of winning, from 0 to 1.
type Scale struct {
	Estimated bool
	// AverageTurn is set for a game alone, whose worths are the final score to expect. It is what best play makes of a turn.
	AverageTurn float64
}

// turnsToAWin makes a tenth of an average turn count as one percentage point,
// at which the computers waste about as much alone as in a race.
const turnsToAWin = 10

// ScaleOf is that of the answers which these odds give.
func ScaleOf(odds *solver.Odds) Scale {
	if !odds.InPoints() {
		return Scale{Estimated: !odds.Exact()}
	}
	// Under some rules hardly any turn can be banked, and a point is the least that is worth speaking of.
	return Scale{AverageTurn: max(odds.Starts(solver.Between(0, 0))[0]/float64(odds.Rules().Turns), 1)}
}

// InPoints reports whether worths are points, and not chances.
func (s Scale) InPoints() bool { return s.AverageTurn > 0 }

// Share is the chance that a change of worth counts as, for grades and accuracy.
func (s Scale) Share(change float64) float64 {
	if s.InPoints() {
		return change / (turnsToAWin * s.AverageTurn)
	}
	return change
}

// grade alone decides what is an error: nothing that the odds themselves could be wrong by.
func (s Scale) grade(loss, margin float64) Grade {
	if loss <= margin {
		return Best
	}
	return GradeOf(s.Share(loss))
}

// GradeBy grades an answer by its worth and the best answer's, whether the odds are exact, estimated or in points.
func GradeBy(odds *solver.Odds, best, made float64) Grade {
	return ScaleOf(odds).grade(best-made, odds.Margin(best))
}
