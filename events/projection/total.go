package projection

import (
	"context"

	"tenthousand/events/store"
)

// CountAllGames counts the store's games, in whatever state.
func CountAllGames(ctx context.Context, s *store.DB) (int64, error) {
	games, _, err := store.Find[int64](ctx, s, `SELECT COUNT(*) FROM games`)
	return games, err
}
