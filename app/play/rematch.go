package play

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/events"
)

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
