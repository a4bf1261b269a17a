package play

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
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

// Rematch takes a player to the next table of a series: it makes the table if
// they are the first to ask, and otherwise accepts their seat at it.
func (p *Games) Rematch(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	g, err := p.Show(ctx, id, by)
	if err != nil {
		return Game{}, err
	}
	setup, err := g.State.Rematch(id, by)
	if err != nil {
		return g, err
	}
	if g.Rematch == "" {
		next, err := p.Create(ctx, setup, rematchNames(g))
		if !errors.Is(err, events.ErrConflict) {
			p.Refresh(ctx, id)
			return next, err
		}
		if g, err = p.Load(ctx, id); err != nil {
			return Game{}, err
		}
	}
	next, err := p.Join(ctx, g.Rematch, by)
	if err == nil && next.Status == engine.Over && len(next.SeatsOf(by)) > 0 {
		return p.Rematch(ctx, next.ID, by) // asked from an old result: the series has gone on since
	}
	return next, err
}

// rematchNames rotates the names as the engine rotates the seats among people.
func rematchNames(g Game) []string {
	if len(g.People()) < 2 {
		return g.Names
	}
	return append(g.Names[1:len(g.Names):len(g.Names)], g.Names[0])
}

// NameSeat names a person at a player's device. The name comes from [player.CleanName].
func (p *Games) NameSeat(ctx context.Context, id engine.GameID, by engine.PlayerID, slot int, name string) (Game, error) {
	g, err := p.Show(ctx, id, by)
	if err != nil {
		return Game{}, err
	}
	seat := slices.IndexFunc(g.Players, func(p engine.Player) bool { return p.Slot == slot && p.Kind == engine.Local })
	if !g.Holds(by, engine.Seat(seat)) {
		return g, engine.Forbidden("you can name only the people at your own device")
	}
	if err := p.config.Store.Write(player.NameSeat(id, slot, name)); err != nil {
		return g, err
	}
	p.config.Bus.Nudge(id)
	return p.Load(ctx, id)
}

// Refresh tells every node that a table has changed without an event. It is
// best effort: the next page load reads the store anyway.
func (p *Games) Refresh(ctx context.Context, id engine.GameID) {
	_, _ = p.Load(ctx, id)
	p.config.Bus.Nudge(id)
}

// RefreshTablesOf is [Games.Refresh] for the latest games of a player who has changed their name or pace.
func (p *Games) RefreshTablesOf(ctx context.Context, id engine.PlayerID) {
	games, _ := projection.History{Player: id, Limit: 20}.Games(ctx, p.config.Store)
	for i, g := range games {
		if i == 0 || g.Status != engine.Over {
			p.Refresh(ctx, g.ID)
		}
	}
}
