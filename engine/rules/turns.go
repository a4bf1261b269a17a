package rules

import "tenthousand/engine/refusal"

// MostTurns bounds a game of a number of turns.
const MostTurns = 30

// TenTurns returns the rules of a deal, unless it is given others.
func TenTurns() Set {
	r := Standard()
	r.Turns = 10
	return r
}

// Races reports whether the game is a race to the target, and not a number of turns.
func (r Set) Races() bool { return r.Turns == 0 }

// Reached reports whether a score starts the ending of a race.
func (r Set) Reached(score int) bool { return r.Races() && score >= r.Target }

// ErrExactWithTurns refuses an exact finish where there is no target to hit.
var ErrExactWithTurns = refusal.Error{Code: "exact_with_turns", Field: "exact"}
