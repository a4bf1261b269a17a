package club

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Games lists a club's games, the newest first. One that closed without a result is left out.
func (c *Clubs) Games(ctx context.Context, id ID, offset, limit int) ([]projection.Listing, error) {
	games, err := store.Select[engine.GameID](ctx, c.db, `
		SELECT c.game FROM club_games c
		WHERE c.club = $1 AND (SELECT g.status <> 'finished' OR g.has_winner FROM `+projection.Games+` g WHERE g.id = c.game)
		ORDER BY c.created_at DESC, c.game DESC LIMIT $2 OFFSET $3`, id, limit, offset)
	if err != nil {
		return nil, err
	}
	return projection.Listings(ctx, c.db, games)
}
