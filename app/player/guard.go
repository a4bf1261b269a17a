package player

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrNamesLocked refuses any name from a player whom the operator has locked or banned.
var ErrNamesLocked = refusal.Error{Code: "names_locked"}

// Lock makes a write take turns, on every node, with the others that lock the player:
// their deletion, the operator's measures and their blocks. What it checks afterwards stays true.
func Lock(id engine.PlayerID) store.Statement {
	return store.SQL(`UPDATE players SET name = name WHERE id = $1`, string(id))
}

// LockBoth is [Lock] for two players, always in the same order, so that their writes about each other cannot deadlock.
func LockBoth(a, b engine.PlayerID) []store.Statement {
	return []store.Statement{Lock(min(a, b)), Lock(max(a, b))}
}

// LockAll is [Lock] for the players whose ids a query selects.
func LockAll(query string, args ...any) store.Statement {
	return store.SQL(`UPDATE players SET name = name WHERE id IN (`+query+`)`, args...)
}

// Present begins a write that stores something about a player. It conflicts once they have been deleted.
func Present(id engine.PlayerID) []store.Statement {
	return []store.Statement{Lock(id), store.Unless(Former("$1"), string(id))}
}

// SignedIn is [Present] for a write that gives a way back in. It also conflicts once the visitor's device has been signed out.
func SignedIn(v Visitor) []store.Statement {
	const out = `NOT EXISTS (SELECT 1 FROM devices WHERE cookie_hash = $1 AND player = $2)`
	return []store.Statement{Lock(v.ID), store.Unless(out, v.Device(), string(v.ID))}
}

const nameless = `SELECT 1 FROM players WHERE id = $1 AND (former OR locked OR banned)`

// Naming is [Present] for a write that stores a name which they have typed. It also conflicts once they may not.
func Naming(id engine.PlayerID) []store.Statement {
	return []store.Statement{Lock(id), store.Unless(`EXISTS (`+nameless+`)`, string(id))}
}

// ExplainNaming turns the failure of a write into [ErrNamesLocked] if [Naming] caused it.
func ExplainNaming(ctx context.Context, db *store.DB, id engine.PlayerID, failure error) error {
	if errors.Is(failure, store.ErrConflict) {
		if _, found, _ := store.Find[int](ctx, db, nameless, id); found {
			return ErrNamesLocked
		}
	}
	return failure
}
