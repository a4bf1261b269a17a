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
		return g, engine.Coded(engine.Forbidden("you can name only the people at your own device"), engine.Explanation{Code: "not_yours_to_name"})
	}
	return p.change(ctx, g, player.NameSeat(id, slot, name))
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
