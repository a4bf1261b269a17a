package player

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/events"
)

// MostBlocks is how many others one player can block.
const MostBlocks = 200

var (
	// ErrBanned refuses a banned player whatever would bring them before strangers.
	ErrBanned     = engine.Coded(engine.Forbidden("the operator has banned you from public play"), engine.Explanation{Code: "banned"})
	errOutOfReach = engine.Coded(engine.Forbidden("that player can no longer be invited"), engine.Explanation{Code: "out_of_reach"})
)

// Block keeps another player away from one. Doing it again does nothing.
func (d *Directory) Block(by, other engine.PlayerID) error {
	if by == other {
		return engine.Code("not_yourself")
	}
	err := d.store.Write(
		events.Unless(`(SELECT COUNT(*) FROM blocks WHERE player = $1 AND blocked <> $2) >= $3`, string(by), string(other), MostBlocks),
		events.SQL(`INSERT INTO blocks (player, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING`, string(by), string(other)))
	if errors.Is(err, events.ErrConflict) {
		return engine.Explanation{Code: "too_many_blocks", Most: MostBlocks}
	}
	return err
}

// Unblock undoes [Directory.Block].
func (d *Directory) Unblock(by, other engine.PlayerID) error {
	return d.store.Write(events.SQL(`DELETE FROM blocks WHERE player = $1 AND blocked = $2`, string(by), string(other)))
}

// Blocked lists those whom a player has blocked.
func (d *Directory) Blocked(ctx context.Context, by engine.PlayerID) ([]engine.PlayerID, error) {
	return events.Select[engine.PlayerID](ctx, d.store, `SELECT blocked FROM blocks WHERE player = $1 ORDER BY blocked`, by)
}

// Blockers lists those who have blocked a player.
func (d *Directory) Blockers(ctx context.Context, of engine.PlayerID) ([]engine.PlayerID, error) {
	return events.Select[engine.PlayerID](ctx, d.store, `SELECT player FROM blocks WHERE blocked = $1 ORDER BY player`, of)
}

// CheckWelcome refuses a player's approach to another if either has blocked the other, is banned, or has left.
func (d *Directory) CheckWelcome(ctx context.Context, from, to engine.PlayerID) error {
	switch both, err := d.Profiles(ctx, []engine.PlayerID{from, to}); {
	case err != nil:
		return err
	case both[from].Banned:
		return ErrBanned
	case both[to].Banned || both[to].Former:
		return errOutOfReach
	}
	_, found, err := events.Find[int](ctx, d.store, `SELECT 1 FROM blocks WHERE player = $1 AND blocked = $2 OR player = $2 AND blocked = $1`, from, to)
	if found {
		return engine.Coded(engine.Forbidden("one of you has blocked the other"), engine.Explanation{Code: "blocked"})
	}
	return err
}

// CheckNotBanned returns [ErrBanned] or nil.
func (d *Directory) CheckNotBanned(ctx context.Context, id engine.PlayerID) error {
	_, found, err := events.Find[int](ctx, d.store, `SELECT 1 FROM players WHERE id = $1 AND banned`, id)
	if found {
		return ErrBanned
	}
	return err
}
