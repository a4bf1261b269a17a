// Package review grades the decisions of a finished two-player game by the exact
// odds, and tells luck from skill. Chances run from 0 to 1.
package review

import (
	"cmp"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/solver"
)

// Version changes whenever a stored accuracy would no longer be right.
const Version = 3

// Review accounts for a game. For either seat, the result (1 or 0) less its
// starting chance is exactly
//
//	own Luck - other's Luck - own Errors + other's Errors - own Forfeited + other's Forfeited.
type Review struct {
	Start         float64        // seat 0's chance once the starter is known
	Chances       []Point        // from the start to the result
	TurningPoints []TurningPoint // the largest swings, in the order of play
	Decisions     []Decision     // those not forced, in the order of play
	Players       [2]Summary
	Lessons       [2]Lesson // what would have saved each seat most; zero for one that made no error
}

// Point is seat 0's chance at a version of the game.
type Point struct {
	Version int
	Chance  float64
}

// TurningPoint is a throw or an error that moved the chance a long way.
type TurningPoint struct {
	Point
	Swing float64     // in seat 0's chance
	Seat  engine.Seat // who threw or erred
	Luck  bool        // a throw, and not an error
}

// Summary is one player's game, in terms of their own chance.
type Summary struct {
	Accuracy float64 // [Form.Accuracy], from 0 to 100: see [Summary.Chose]
	Luck     float64 // gained by their own throws
	Errors   float64 // given up by decisions
	// Forfeited is lost by running out of time, resigning, or leaving a Daily unfinished.
	Forfeited float64
	Grades    [Blunder + 1]int // decisions, by Grade
}

// Chose reports whether the player made any decision. If not, their accuracy means nothing.
func (s Summary) Chose() bool { return s.Grades != [Blunder + 1]int{} }

// Why a game has no review.
var (
	ErrTooManyPlayers = refusal.Error{Code: "review_of_many"}
	ErrUnfinished     = refusal.Error{Code: "review_too_soon"}
	ErrAbandoned      = refusal.Error{Code: "review_of_abandoned"}
	errScorepad       = refusal.Error{Code: "review_of_scorepad"}
	errRearranged     = refusal.Error{Code: "review_of_changed_table"}
)

// Check says why a game can have no review, or returns nil.
func Check(s engine.State) error {
	switch {
	case s.Result.Reason == engine.Abandoned:
		return ErrAbandoned
	case s.Setup.Dice == engine.PadDice:
		return errScorepad
	case s.Status != engine.Waiting && len(s.Players) > 2: // empty seats may yet be dropped
		return ErrTooManyPlayers
	case s.Rearranged():
		return errRearranged
	case solver.Check(s.Setup.Rules) != nil:
		return solver.Check(s.Setup.Rules)
	case s.Status != engine.Over:
		return ErrUnfinished
	}
	return nil
}

// Costliest returns up to n of a seat's decisions that were not the best, the worst first.
func (r Review) Costliest(seat engine.Seat, n int) []Decision {
	costly := slices.DeleteFunc(slices.Clone(r.Decisions), func(d Decision) bool { return d.Seat != seat || d.Grade == Best })
	slices.SortStableFunc(costly, func(a, b Decision) int { return cmp.Compare(b.Loss, a.Loss) })
	return costly[:min(max(n, 0), len(costly))]
}
