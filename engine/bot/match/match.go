// Package match plays computers against each other, through the same Decide and
// Evolve as a live game.
package match

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Player answers the pending throw, and rolls at a turn's start.
type Player func(engine.State) engine.Choice

// Game is a game with all its events.
type Game struct {
	engine.State
	Events []engine.Event
}

// Do applies a command, or returns its refusal.
func (g *Game) Do(command engine.Command, dice engine.Thrower) error {
	events, err := engine.Decide(g.State, command, dice)
	for _, e := range events {
		g.State = engine.Evolve(g.State, e)
	}
	g.Events = append(g.Events, events...)
	return err
}

// Table is the set-up of a game for so many players.
func Table(ruleSet rules.Set, seats int) engine.Setup {
	return engine.Setup{Rules: ruleSet, Dice: engine.ServerDice, Seats: slices.Repeat([]engine.Occupant{{Kind: engine.Hard}}, seats)}
}

// Play seats the players in this order and plays a game to its end.
func Play(ruleSet rules.Set, dice engine.Thrower, players ...Player) (Game, error) {
	return PlayOut(Table(ruleSet, len(players)), dice, players...)
}

// PlayOut plays the game of a set-up to its end, with a player for each seat.
func PlayOut(setup engine.Setup, dice engine.Thrower, players ...Player) (Game, error) {
	return Run(setup, dice, func(s engine.State) (engine.Choice, error) { return players[s.Turn.Seat](s), nil })
}

// Run is [PlayOut] with one function for every seat, whose error stops the game.
func Run(setup engine.Setup, dice engine.Thrower, choose func(engine.State) (engine.Choice, error)) (Game, error) {
	const usualEvents = 256
	g := Game{Events: make([]engine.Event, 0, usualEvents)}
	if err := g.Do(engine.Create{Setup: setup}, dice); err != nil {
		return g, err
	}
	for g.Status == engine.Playing {
		seat := g.Turn.Seat
		choice, err := choose(g.State)
		if err != nil {
			return g, err
		}
		if err := g.Do(choice.Command(seat), dice); err != nil {
			return g, fmt.Errorf("seat %d, answering %q: %w", seat, g.Turn.Pending(), err)
		}
	}
	return g, nil
}

// Dice returns the throws of one game in a series. They are much cheaper than a
// live game's, and come in sequence, whatever their address.
func Dice(seed uint64, game int) engine.Thrower {
	random := rand.New(rand.NewPCG(seed, uint64(game)))
	return func(_ engine.Address, n int) rules.Dice {
		dice := make(rules.Dice, n)
		for i := range dice {
			dice[i] = rules.Face(1 + random.IntN(6))
		}
		return dice
	}
}
