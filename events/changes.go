package events

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Touch records that a game's table looks different, though it has no new event.
// Writes that touch the same game take turns, on every node.
func Touch(game engine.GameID) store.Statement {
	return store.SQL(`INSERT INTO table_changes AS c (game, changes) VALUES ($1, 1)
		ON CONFLICT (game) DO UPDATE SET changes = c.changes + 1`, string(game))
}

// Touched is how often a game has been touched.
type Touched struct {
	Game    engine.GameID
	Changes int
}

// Touches lists those of some games that have ever been touched.
func Touches(ctx context.Context, db *store.DB, games []engine.GameID) ([]Touched, error) {
	return store.SelectInChunks[Touched](ctx, db, `SELECT game, changes FROM table_changes WHERE game IN (?)`, games)
}
