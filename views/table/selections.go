package table

import (
	"slices"
	"sync/atomic"

	"tenthousand/engine"
)

// drawnThrow is all that [engine.State.Selections] depends on, and its answer.
type drawnThrow struct {
	rules      engine.Rules
	throw      engine.Dice
	room       int
	selections []engine.Selection
}

// lastDrawn is worth keeping because the audiences of one move are drawn one after another.
var lastDrawn atomic.Pointer[drawnThrow]

// selectionsOf may share its answer, which is not to be changed.
func selectionsOf(s *engine.State) []engine.Selection {
	throw, room := s.Turn.Pending(), s.Room()
	if len(throw) == 0 {
		return nil
	}
	last := lastDrawn.Load()
	if last == nil || last.room != room || !slices.Equal(last.throw, throw) || last.rules != s.Setup.Rules {
		last = &drawnThrow{s.Setup.Rules, slices.Clone(throw), room, s.Selections()}
		lastDrawn.Store(last)
	}
	return last.selections
}
