package play

import (
	"context"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// NameSeat names a person at a player's device, and stores more together with that. The name comes from [player.CleanName], or is empty.
func (p *Games) NameSeat(ctx context.Context, g Game, by engine.PlayerID, slot int, name string, also ...store.Statement) (Game, error) {
	seat := slices.IndexFunc(g.Players, func(p engine.Player) bool { return p.Slot == slot && p.Kind == engine.Local })
	if !g.Holds(by, engine.Seat(seat)) {
		return g, refusal.Error{Kind: refusal.Forbidden, Code: "not_yours_to_name"}
	}
	guard := player.Present(by)
	if name != "" {
		guard = player.Naming(by)
	}
	g, err := p.change(ctx, g, slices.Concat(guard, also, []store.Statement{player.NameSeatAs(by, g.ID, slot, name)})...)
	return g, player.ExplainNaming(ctx, p.config.Store, by, err)
}

// RefreshInUse is [Games.Refresh] for those of a list, the newest first, that someone may be looking at.
func (p *Games) RefreshInUse(ctx context.Context, games []projection.Listing) {
	for i, g := range games {
		if i == 0 || g.Status != engine.Over {
			p.Refresh(ctx, g.ID)
		}
	}
}

// RefreshTablesOf is [Games.Refresh] for the latest games of a player who has changed their name or pace.
func (p *Games) RefreshTablesOf(ctx context.Context, id engine.PlayerID) {
	games, _ := projection.History{Player: id, Limit: 20}.Games(ctx, p.config.Store)
	p.RefreshInUse(ctx, games)
	if watched, _ := p.lastAskedAt(ctx, id); watched != "" {
		p.Refresh(ctx, watched)
	}
}

// RefreshTablesNaming is [Games.RefreshTablesOf], and reaches the tables still open at which a player's names were carried by others.
func (p *Games) RefreshTablesNaming(ctx context.Context, id engine.PlayerID) {
	p.RefreshTablesOf(ctx, id)
	games, _ := store.Select[engine.GameID](ctx, p.config.Store, `
		SELECT g.id FROM games g WHERE g.status <> 'finished' AND g.id IN (
			SELECT game FROM seat_names WHERE author = $1
			UNION SELECT game FROM seat_names WHERE stands_for = $1 AND stands_for <> ''
			UNION SELECT s.game FROM club_members m JOIN club_seats s ON s.member = m.id WHERE m.author = $1 OR m.player = $1
			UNION SELECT game FROM player_games WHERE player = $1 AND result = 'unfinished' AND opponent = 'people')
		ORDER BY g.updated_at DESC LIMIT 200`, id)
	for _, game := range games {
		p.Refresh(ctx, game)
	}
}
