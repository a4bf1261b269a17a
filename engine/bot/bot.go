// Package bot holds the computer players. Each is a pure function of the
// position: none uses chance, and none can see the seed.
package bot

import (
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/estimate"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// Bot plays every level under one set of rules. It is safe for concurrent use.
type Bot struct {
	// Each is worked out when first needed, which takes some milliseconds.
	model  func() *turn.Model
	points func() *pointsPlans
	// These are Hard's when it is given no odds, and take longer.
	estimate, alone func() *solver.Odds
}

// New returns the computers for games under these rules.
func New(ruleSet rules.Set) *Bot {
	b := &Bot{}
	b.model = sync.OnceValue(func() *turn.Model { return turn.NewModel(ruleSet) })
	b.points = sync.OnceValue(func() *pointsPlans { return newPointsPlans(ruleSet, b.model()) })
	b.estimate = sync.OnceValue(func() *solver.Odds { return estimate.New(ruleSet) })
	b.alone = sync.OnceValue(func() *solver.Odds { return solver.Alone(ruleSet) })
	return b
}

// Choose answers the pending throw as a level would. At a turn's start it takes
// over an offer, or returns the zero Choice, which rolls. Hard plays by
// the odds, which are the game's. If they are nil, it prepares an estimate of its own.
func (b *Bot) Choose(level engine.Kind, s engine.State, odds *solver.Odds) engine.Choice {
	if offer, open := s.Offer(); open {
		return engine.Choice{Take: b.takes(level, s, offer, odds)}
	}
	switch level {
	case engine.Easy:
		return b.choose(s, easy)
	case engine.Medium:
		return b.choose(s, medium)
	default:
		return b.choose(s, b.byOdds(odds))
	}
}

// Blind answers as a level would if it played alone, and so knows nothing of the
// other scores or of when it is too late. It is a yardstick for games of a number of turns.
func (b *Bot) Blind(level engine.Kind, s engine.State) engine.Choice {
	s.Players, s.Turn.Seat, s.Turn.Round = []engine.Player{s.Mover()}, 0, min(s.Turn.Round, s.Setup.Rules.Turns)
	s.Last = nil // nor of an offer
	return b.Choose(level, s, nil)
}

func (b *Bot) takes(level engine.Kind, s engine.State, offer engine.Offer, odds *solver.Odds) bool {
	switch level {
	case engine.Easy:
		return offer.Points >= easyTakes[offer.Dice]
	case engine.Hard:
		if odds := b.orOwn(s, odds); odds != nil {
			return odds.Options(s)[0].Take
		}
	}
	return offer.Points >= mediumTakes[offer.Dice]
}

// A strategy picks one of the moves, of which there is at least one.
type strategy func(s engine.State, moves []turn.Move) turn.Move

// patience is the throws after which a computer takes any bank that it may. Only a table's own combinations make turns so long.
const patience = 100

// choose never offers a strategy the bank of a losing total on a last turn.
func (b *Bot) choose(s engine.State, pick strategy) engine.Choice {
	moves := b.model().Moves(s)
	if len(moves) == 0 {
		return engine.Choice{}
	}
	if toBeat, last := s.ToBeat(); last {
		if s.Setup.Rules.Races() { // where a tie loses
			toBeat += rules.Step
		}
		moves = slices.DeleteFunc(moves, func(m turn.Move) bool { return m.Bank && s.Mover().Score+m.Points < toBeat })
	}
	if s.Turn.Throws >= patience && slices.ContainsFunc(moves, func(m turn.Move) bool { return m.Bank }) {
		banks := slices.DeleteFunc(moves, func(m turn.Move) bool { return !m.Bank })
		return slices.MaxFunc(banks, richer).Choice(s.Turn.Pending())
	}
	return pick(s, moves).Choice(s.Turn.Pending())
}
