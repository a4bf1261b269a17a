package lobby

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// RefreshInUse is [play.Games.Refresh] for those of a list, the newest first, that someone may be looking at.
func (t *Tables) RefreshInUse(ctx context.Context, games []projection.Listing) {
	for i, g := range games {
		if i == 0 || g.Status != engine.Over {
			t.games.Refresh(ctx, g.ID)
		}
	}
}

// refreshLatest is [play.Games.Refresh] for a player's latest games.
func (t *Tables) refreshLatest(ctx context.Context, id engine.PlayerID) {
	games, _ := projection.History{Player: id, Limit: 20}.Games(ctx, t.db)
	t.RefreshInUse(ctx, games)
	if watched, _ := t.lastAskedAt(ctx, id); watched != "" {
		t.games.Refresh(ctx, watched)
	}
}

// RefreshNaming is refreshLatest, and reaches the tables still open at which a player's names were carried by others.
func (t *Tables) RefreshNaming(ctx context.Context, id engine.PlayerID) {
	t.refreshLatest(ctx, id)
	games, _ := store.Select[engine.GameID](ctx, t.db, `
		SELECT g.id FROM games g WHERE g.status <> 'finished' AND g.id IN (
			SELECT game FROM seat_names WHERE author = $1
			UNION SELECT game FROM seat_names WHERE stands_for = $1 AND stands_for <> ''
			UNION SELECT s.game FROM club_members m JOIN club_seats s ON s.member = m.id WHERE m.author = $1 OR m.player = $1
			UNION SELECT game FROM player_games WHERE player = $1 AND result = 'unfinished' AND opponent = 'people')
		ORDER BY g.updated_at DESC LIMIT 200`, id)
	for _, game := range games {
		t.games.Refresh(ctx, game)
	}
}
