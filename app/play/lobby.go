package play

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// Create makes a game. Names are those of people at the host's device, by
// seat, and are empty where there is none.
func (p *Games) Create(ctx context.Context, setup engine.Setup, names []string) (Game, error) {
	const idLength = 12 // 60 bits, since the link is all that guards an unlisted game
	g := Game{Game: projection.Game{ID: engine.GameID(strings.ToLower(rand.Text()[:idLength]))}}
	var also []events.Statement
	switch {
	case setup.Daily != "":
		seed, err := p.config.Store.DaySeed(ctx, setup.Daily)
		if err != nil {
			return Game{}, err
		}
		g.seed = &seed
	case setup.Dice == engine.ServerDice:
		seed, store := events.NewSeed(g.ID)
		g.seed, also = &seed, append(also, store)
	}
	if g.seed != nil {
		setup.Commitment = g.seed.Commitment()
	}
	happened, err := engine.Decide(g.State, engine.Create{Setup: setup}, g.thrower())
	if err != nil {
		return Game{}, err
	}
	named := false
	for slot, name := range names {
		if name != "" && setup.Places[slot].Kind == engine.Local {
			also, named = append(also, player.NameSeat(g.ID, slot, name)), true
		}
	}
	if g, err = p.commit(ctx, g, happened, also...); err != nil {
		return Game{}, err
	}
	if named {
		p.Refresh(ctx, g.ID)
	}
	p.askForOdds(ctx, g.State)
	return g, nil
}

// Join seats a player, if there is a seat for them.
func (p *Games) Join(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	return p.doFor(ctx, id, by, func(Game) (engine.Command, error) { return engine.Join{Player: by}, nil })
}

// Start begins a game without its empty seats.
func (p *Games) Start(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	return p.doFor(ctx, id, by, func(Game) (engine.Command, error) { return engine.Start{Player: by}, nil })
}

// Daily returns the id of a player's game of today, new or resumed.
func (p *Games) Daily(ctx context.Context, by engine.PlayerID) (engine.GameID, error) {
	today := engine.DayOf(p.now())
	attempt, found, err := projection.AttemptOf(ctx, p.config.Store, today, by)
	if found || err != nil {
		return attempt.Game, err
	}
	g, err := p.Create(ctx, engine.DailySetup(today, by), nil)
	if errors.Is(err, events.ErrConflict) { // a double click
		attempt, _, err = projection.AttemptOf(ctx, p.config.Store, today, by)
		return attempt.Game, err
	}
	return g.ID, err
}
