package play

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/bot/match"
	"tenthousand/events"
)

// CreatePar plays out a game that [engine.Setup.IsPar], and stores the whole of it at once. Its player is shown
// positions, and never the seed. It fails with store.ErrConflict if the id is taken.
func (p *Games) CreatePar(ctx context.Context, id engine.GameID, setup engine.Setup, player match.Player) (Game, error) {
	dice, _ := setup.SameDice()
	seed, err := events.SharedSeed(ctx, p.config.Store, dice, p.config.DrawSeed)
	if err != nil {
		return Game{}, err
	}
	played, err := match.PlayOut(setup, seed.Throw, slices.Repeat([]match.Player{player}, len(setup.Seats))...)
	if err != nil {
		return Game{}, err
	}
	const start = 2 // the events that creating a game causes by itself
	return p.Create(ctx, id, engine.Create{Setup: setup, Played: played.Events[start:]})
}
