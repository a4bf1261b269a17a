package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// FollowedUp marks a finished game as having had the jobs of a generation queued.
func FollowedUp(game engine.GameID, generation int) store.Statement {
	return store.SQL(`UPDATE games SET followed_up = $1 WHERE id = $2 AND followed_up < $1`, generation, string(game))
}

// FollowUp is how far a finished game has been followed up.
type FollowUp struct {
	Game       engine.GameID `db:"id"`
	Generation int           `db:"followed_up"`
}

// NotFollowedUp lists up to limit finished games that lack the jobs of a generation.
func NotFollowedUp(ctx context.Context, s *store.DB, generation, limit int) ([]FollowUp, error) {
	return store.Select[FollowUp](ctx, s,
		`SELECT id, followed_up FROM games WHERE status = 'finished' AND followed_up < $1 ORDER BY followed_up LIMIT $2`, generation, limit)
}

// CountNotFollowedUp counts the games that [NotFollowedUp] would list.
func CountNotFollowedUp(ctx context.Context, s *store.DB, generation int) (int, error) {
	n, _, err := store.Find[int](ctx, s, `SELECT COUNT(*) FROM games WHERE status = 'finished' AND followed_up < $1`, generation)
	return n, err
}
