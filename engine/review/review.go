// Package review grades the decisions of a finished game by the odds, and tells luck from skill.
// A seat's worth is its chance of winning, from 0 to 1, or in a game alone the final score to expect.
package review

import (
	"cmp"
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/solver"
)

// Version changes whenever a stored accuracy would no longer be right.
const Version = 3

// Review accounts for a game.
type Review struct {
	Scale
	Points    []Point    // from the start to the result
	Decisions []Decision // those not forced, in the order of play
	Players   []Summary  // by seat
	Lessons   [][]Lesson // by seat, the costliest first
}

// Cause is what moved the seats' worths.
type Cause uint8

// The causes.
const (
	ByTable   Cause = iota // the start, a new seat, a new order, or a call of time
	ByThrow                // and, by an estimate, whatever is too small to be called an error
	ByChoice               // which changes nothing if it is the best
	ByForfeit              // a turn that ran out of time or was passed; resigning, and returning
)

// Point is every seat's worth at a version of the game, and who last moved them.
type Point struct {
	Version int
	Worths  [engine.MaxSeats]float64
	Seat    engine.Seat
	Cause   Cause
}

// Summary is one seat's game, in terms of its own worth. Its result (1 or 0; alone, its score) is exactly
//
//	Start + Luck - Errors - Forfeited + Others.Throws + Others.Errors + Others.Forfeits + Table.
type Summary struct {
	Start  float64 // as the game began, or as the seat was added
	Luck   float64 // gained by its own throws
	Errors float64 // given up by its decisions
	// Forfeited is lost by not playing: running out of time, passing, resigning, or leaving a Daily or a deal unfinished.
	Forfeited float64
	Others    Gains   // by what the other seats did
	Table     float64 // gained by changes to the table

	Accuracy float64          // [Form.Accuracy], from 0 to 100: see [Summary.Chose]
	Grades   [Blunder + 1]int // decisions, by Grade
}

// Gains are what came to a seat from the others' throws, errors and forfeits.
type Gains struct{ Throws, Errors, Forfeits float64 }

// Dice is what all the throws, its own and the others', gave a seat.
func (s Summary) Dice() float64 { return s.Luck + s.Others.Throws }

// Chose reports whether the player made any decision. If not, their accuracy means nothing.
func (s Summary) Chose() bool { return s.Grades != [Blunder + 1]int{} }

// Why a game has no review.
var (
	ErrUnfinished = refusal.Error{Code: "review_too_soon"}
	ErrAbandoned  = refusal.Error{Code: "review_of_abandoned"}
	errScorepad   = refusal.Error{Code: "review_of_scorepad"}
)

// Check says why a game can have no review, or returns nil.
func Check(s engine.State) error {
	switch {
	case s.Result.Reason == engine.Abandoned:
		return ErrAbandoned
	case s.Setup.Dice == engine.PadDice:
		return errScorepad
	case s.Status != engine.Over:
		return cmp.Or(solver.GameOf(s).Check(), error(ErrUnfinished))
	}
	return solver.GameOf(s).Check()
}

// Costliest returns up to n of a seat's errors, the worst first.
func (r Review) Costliest(seat engine.Seat, n int) []Decision {
	costly := worstFirst(slices.DeleteFunc(slices.Clone(r.Decisions), func(d Decision) bool { return d.Seat != seat }))
	return costly[:min(max(n, 0), len(costly))]
}

// worstFirst picks out the errors.
func worstFirst(decisions []Decision) (errors []Decision) {
	for _, d := range decisions {
		if d.Grade != Best {
			errors = append(errors, d)
		}
	}
	slices.SortStableFunc(errors, func(a, b Decision) int { return cmp.Compare(b.Loss, a.Loss) })
	return errors
}

// TurningPoint is a moment that moved a seat's worth a long way.
type TurningPoint struct {
	Point
	Swing float64
}

// TurningPoints are the few largest swings of a seat's worth, and never small ones, in the order of play.
func (r Review) TurningPoints(seat engine.Seat) (swings []TurningPoint) {
	const most, least = 3, 0.1
	for i := 1; i < len(r.Points); i++ {
		if swing := r.Points[i].Worths[seat] - r.Points[i-1].Worths[seat]; r.Share(math.Abs(swing)) >= least {
			swings = append(swings, TurningPoint{r.Points[i], swing})
		}
	}
	slices.SortStableFunc(swings, func(a, b TurningPoint) int { return cmp.Compare(math.Abs(b.Swing), math.Abs(a.Swing)) })
	swings = swings[:min(most, len(swings))]
	slices.SortFunc(swings, func(a, b TurningPoint) int { return cmp.Compare(a.Version, b.Version) })
	return swings
}
