// Package bot holds the computer players. Each is a pure function of the
// position: none uses chance, and none can see the seed.
package bot

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// Bot plays every level under one set of rules. It is safe for concurrent use.
type Bot struct {
	model  *turn.Model
	points *pointsPlans
	race   *race
}

// New returns the computers for games under these rules.
func New(rules engine.Rules) *Bot {
	model := turn.NewModel(rules)
	points := newPointsPlans(rules, model)
	return &Bot{model: model, points: points, race: newRace(rules, model, points.mean())}
}

// Choose answers the pending throw as a level would. At a turn's start it
// returns the zero Choice, which rolls. Odds is the solved table of the game's
// rules, or nil while there is none.
func (b *Bot) Choose(level engine.Kind, s engine.State, odds *solver.Table) engine.Choice {
	switch level {
	case engine.Easy:
		return b.choose(s, easy)
	case engine.Medium:
		return b.choose(s, medium)
	default:
		return b.hard(s, odds)
	}
}

// A strategy picks one of the moves, of which there is at least one.
type strategy func(s engine.State, moves []turn.Move) turn.Move

// choose never offers a strategy the bank of a losing total on a last turn.
func (b *Bot) choose(s engine.State, pick strategy) engine.Choice {
	moves := b.model.Moves(s)
	if len(moves) == 0 {
		return engine.Choice{}
	}
	if toBeat, last := s.ToBeat(); last {
		moves = slices.DeleteFunc(moves, func(m turn.Move) bool { return m.Bank && s.Mover().Score+m.Points <= toBeat })
	}
	return pick(s, moves).Choice(s.Turn.Pending())
}
