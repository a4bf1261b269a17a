package player

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// MostBlocks is how many others one player can block.
const MostBlocks = 200

// Block keeps another player away from one. Doing it again does nothing.
func (d *Directory) Block(by, other engine.PlayerID) error {
	if by == other {
		return refusal.Error{Code: "not_yourself"}
	}
	err := d.db.Write(append(LockBoth(by, other),
		store.Unless(`(SELECT COUNT(*) FROM blocks WHERE player = $1 AND blocked <> $2) >= $3`, string(by), string(other), MostBlocks),
		store.SQL(`INSERT INTO blocks (player, blocked) SELECT CAST($1 AS TEXT), CAST($2 AS TEXT)
			WHERE NOT EXISTS (SELECT 1 FROM players WHERE id IN ($1, $2) AND former) ON CONFLICT DO NOTHING`, string(by), string(other)))...)
	if errors.Is(err, store.ErrConflict) {
		return refusal.Error{Code: "too_many_blocks", Most: MostBlocks}
	}
	return err
}

// Unblock undoes [Directory.Block].
func (d *Directory) Unblock(by, other engine.PlayerID) error {
	return d.db.Write(store.SQL(`DELETE FROM blocks WHERE player = $1 AND blocked = $2`, string(by), string(other)))
}

// Blocked lists those whom a player has blocked.
func (d *Directory) Blocked(ctx context.Context, by engine.PlayerID) ([]engine.PlayerID, error) {
	return store.Select[engine.PlayerID](ctx, d.db, `SELECT blocked FROM blocks WHERE player = $1 ORDER BY blocked`, by)
}

// Blockers lists those who have blocked a player.
func (d *Directory) Blockers(ctx context.Context, of engine.PlayerID) ([]engine.PlayerID, error) {
	return store.Select[engine.PlayerID](ctx, d.db, `SELECT player FROM blocks WHERE blocked = $1 ORDER BY player`, of)
}

// Block is one player's of another.
type Block struct{ Player, Blocked engine.PlayerID }

// BlocksBy lists those of some players.
func (d *Directory) BlocksBy(ctx context.Context, players []engine.PlayerID) ([]Block, error) {
	return store.SelectInChunks[Block](ctx, d.db, `SELECT player, blocked FROM blocks WHERE player IN (?)`, players)
}
