package play

import (
	"context"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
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
