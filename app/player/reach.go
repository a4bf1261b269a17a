package player

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// This file decides who may reach whom: by the queue, a challenge, a rematch,
// a request for a seat or an open table. Only a table's own link gets past it.

// Why one player may not approach another.
var (
	ErrBanned     = refusal.Error{Kind: refusal.Forbidden, Code: "banned"}
	ErrOutOfReach = refusal.Error{Kind: refusal.Forbidden, Code: "out_of_reach"}
	errBlocked    = refusal.Error{Kind: refusal.Forbidden, Code: "blocked"}
)

// Gone reports whether nobody may approach the player.
func (p Profile) Gone() bool { return p.Banned || p.Former }

// CheckWelcome refuses a player's approach to some others if the player is banned,
// if a block stands between them and any of those, or if all of those are gone.
func (d *Directory) CheckWelcome(ctx context.Context, from engine.PlayerID, to ...engine.PlayerID) error {
	if len(to) == 0 {
		return nil
	}
	switch all, err := d.Profiles(ctx, append(slices.Clip(to), from)); {
	case err != nil:
		return err
	case all[from].Banned:
		return ErrBanned
	case !slices.ContainsFunc(to, func(id engine.PlayerID) bool { return !all[id].Gone() }):
		return ErrOutOfReach
	}
	for _, other := range to {
		if _, apart, err := store.Find[int](ctx, d.db, `SELECT 1 WHERE `+Apart("$1", "$2"), from, other); err != nil {
			return err
		} else if apart {
			return errBlocked
		}
	}
	return nil
}

// Welcome begins the write of an approach that [Directory.CheckWelcome] has let through. It conflicts if a block or a ban has come since.
func Welcome(from engine.PlayerID, to ...engine.PlayerID) []store.Statement {
	statements := []store.Statement{Lock(from)}
	for _, other := range to {
		statements = append(statements, store.Unless(Gone("$1")+` OR `+Apart("$1", "$2"), string(from), string(other)))
	}
	return statements
}

// CheckNotBanned returns [ErrBanned] or nil.
func (d *Directory) CheckNotBanned(ctx context.Context, id engine.PlayerID) error {
	_, found, err := store.Find[int](ctx, d.db, `SELECT 1 FROM players WHERE id = $1 AND banned`, id)
	if found {
		return ErrBanned
	}
	return err
}
