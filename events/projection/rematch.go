package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// RematchListing returns the game that follows one in its series, or the zero
// Listing. One that is [engine.State.Void] follows nothing.
func RematchListing(ctx context.Context, s *store.DB, game engine.GameID) (Listing, error) {
	found, err := listings(ctx, s, `SELECT `+listingColumns+` FROM games g WHERE g.rematch_of = $1`, game)
	if len(found) == 0 {
		return Listing{}, err
	}
	return found[0], nil
}

// UnlessRematched fails a write once a game has a rematch, which has counted its result.
func UnlessRematched(game engine.GameID) store.Statement {
	return store.Unless(`EXISTS (SELECT 1 FROM games WHERE rematch_of = $1)`, string(game))
}
