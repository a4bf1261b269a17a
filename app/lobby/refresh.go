package lobby

import (
	"context"

	"tenthousand/app/club"
	"tenthousand/app/player"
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

// RefreshNaming redraws a player's latest tables, those still open that show a name of theirs, and some others.
func (t *Tables) RefreshNaming(ctx context.Context, id engine.PlayerID, also ...engine.GameID) {
	t.renamed(ctx, id)
	t.refreshLatest(ctx, id)
	games, _ := store.Select[engine.GameID](ctx, t.db, `
		SELECT g.id FROM `+projection.Games+` g WHERE g.status <> 'finished' AND g.id IN (
			`+player.GamesNaming+` UNION `+club.GamesNaming+`
			UNION SELECT game FROM keepers WHERE player = $1
			UNION SELECT game FROM `+projection.Histories+` h WHERE player = $1 AND result = 'unfinished' AND opponent = 'people')
		ORDER BY g.updated_at DESC LIMIT 200`, id)
	for _, game := range append(games, also...) {
		t.games.Refresh(ctx, game)
	}
}
