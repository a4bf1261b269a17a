package engine

import (
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Room is the most that the mover's turn may still gain.
func (s State) Room() int {
	if s.Status != Playing {
		return rules.NoLimit
	}
	return s.Setup.Rules.Room(s.Mover().Score, s.Turn.Points)
}

// CheckRoll says why the mover may not throw on after keeping a selection, or returns nil.
func (s State) CheckRoll(kept rules.Selection) error {
	if kept.Reading.Points() == s.Room() {
		return ErrMustBank
	}
	return nil
}

// ErrTooMuch refuses a keep of Count points, where the Most that fit under an exact target is less.
var ErrTooMuch = refusal.Error{Code: "too_much"}

// Overshoot is a keep of more points than there was room for.
type Overshoot struct{ Points, Room int }

// Overshot says why a turn busted on a throw that scored: even its least keep was too much.
func (s State) Overshot(t PastTurn) (Overshoot, bool) {
	r := s.Setup.Rules
	if !r.Exact || t.End != EndBusted || r.Outcome(t.Throw) != rules.Scores {
		return Overshoot{}, false
	}
	return Overshoot{Points: r.LeastKeep(t.Throw), Room: r.Room(t.Score+t.Penalty, t.Points)}, true
}
