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

// Keeps are the sets that can be kept from the throw that waits. They are not to be changed.
func (s *Story) Keeps() []rules.Selection {
	if s.keeps == nil && s.Turn.Pending() != nil {
		s.keeps = keepsOf(s.State)
	}
	return s.keeps
}

func keepsOf(s *engine.State) []rules.Selection {
	throw, room := s.Turn.Pending(), s.Room()
	last := lastDrawn.Load()
	if last == nil || last.room != room || !slices.Equal(last.throw, throw) || last.ruleSet != s.Setup.Rules {
		last = &drawnThrow{s.Setup.Rules, slices.Clone(throw), room, s.Selections()}
		lastDrawn.Store(last)
	}
	return last.selections
}
