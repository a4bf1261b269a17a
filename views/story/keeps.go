package story

import (
	"slices"
	"sync/atomic"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// drawnThrow is all that [engine.State.Selections] depends on, and its answer.
type drawnThrow struct {
	ruleSet    rules.Set
	throw      rules.Dice
	room       int
	selections []rules.Selection
}

// lastDrawn is worth keeping because the audiences of one move are drawn one after another.
var lastDrawn atomic.Pointer[drawnThrow]

// keepsOf may share its answer, which is not to be changed.
func keepsOf(s *engine.State) []rules.Selection {
	throw, room := s.Turn.Pending(), s.Room()
	if len(throw) == 0 {
		return nil
	}
	last := lastDrawn.Load()
	if last == nil || last.room != room || !slices.Equal(last.throw, throw) || last.ruleSet != s.Setup.Rules {
		last = &drawnThrow{s.Setup.Rules, slices.Clone(throw), room, s.Selections()}
		lastDrawn.Store(last)
	}
	return last.selections
}
