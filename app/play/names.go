package play

import (
	"context"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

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
	return p.change(ctx, g, player.NameSeat(id, slot, name))
}

// change writes something about a table that is no event, and tells every node.
func (p *Games) change(ctx context.Context, g Game, statements ...events.Statement) (Game, error) {
	if err := p.config.Store.Write(slices.Insert(statements, 0, events.Touch(g.ID))...); err != nil {
		return g, err
	}
	p.config.Bus.Nudge(g.ID)
	return p.Load(ctx, g.ID)
}

// Refresh tells every node that a table has changed without an event. It is
// best effort: the next page load reads the store anyway.
func (p *Games) Refresh(ctx context.Context, id engine.GameID) {
	_, _ = p.change(ctx, Game{Game: projection.Game{ID: id}})
}

// RefreshTablesOf is [Games.Refresh] for the latest games of a player who has changed their name or pace.
func (p *Games) RefreshTablesOf(ctx context.Context, id engine.PlayerID) {
	games, _ := projection.History{Player: id, Limit: 20}.Games(ctx, p.config.Store)
	for i, g := range games {
		if i == 0 || g.Status != engine.Over {
			p.Refresh(ctx, g.ID)
		}
	}
	if watched, _ := p.lastAskedAt(ctx, id); watched != "" {
		p.Refresh(ctx, watched)
	}
}
