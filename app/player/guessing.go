package player

import (
	"context"
	"errors"
	"time"

	"tenthousand/app/limit"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Why a short code was not taken.
var (
	ErrNoSuchCode = refusal.Error{Kind: refusal.Missing, Code: "no_such_device_code"}
	errGuessedAt  = refusal.Error{Kind: refusal.Limited, Code: "site_is_guessed_at"}
)

// Guessing limits wrong codes. The zero value allows any number. docs/running.md works out a guesser's chance.
type Guessing struct {
	Own  limit.Rate      // for a visitor and their address, which is a small share of the site's
	Site limit.Allowance // for all together, counted in the store
}

// guess gives the verdict on a short code, which is right if it was found live, unless there have been too many wrong ones.
// A guess has its place in each allowance before it is answered, so none slips past among many at once.
// A refusal is the same for a right code as for a wrong one.
func (d *Directory) guess(ctx context.Context, a Attempt, stored storedCode, right bool) error {
	if err := a.Limits.Own.Spend(ctx, a.By.ID); err != nil {
		return err
	}
	// Guessers elsewhere cannot keep a code from the network on which it was made.
	if near := stored.NearHash == nearHash(ctx, a.Token); !right || !near {
		if err := d.spendOfSite(ctx, a.Limits.Site, a.Now, right); err != nil {
			return err
		}
	}
	if !right {
		return ErrNoSuchCode
	}
	a.Limits.Own.Refund(ctx, a.By.ID)
	return nil
}

// spendOfSite takes one from the site's allowance for a wrong code. A right one costs nothing, but waits in the same line.
func (d *Directory) spendOfSite(ctx context.Context, allowance limit.Allowance, now time.Time, right bool) error {
	if allowance == (limit.Allowance{}) {
		return nil
	}
	cost := allowance.Period.Milliseconds()
	emptyAfter := now.UnixMilli() + int64(allowance.Burst-1)*cost
	if right {
		cost = 0
	}
	const empty = `SELECT 1 FROM code_guesses WHERE full_at > $1`
	// Reading first keeps a flood from the writer, which moves need.
	switch _, spent, err := store.Find[int](ctx, d.db, empty, emptyAfter); {
	case err != nil:
		return err
	case spent:
		return errGuessedAt
	}
	err := d.db.Write(
		store.SQL(`UPDATE code_guesses SET full_at = CASE WHEN full_at > $1 THEN full_at ELSE $1 END + $2`, now.UnixMilli(), cost),
		store.Unless(`EXISTS (`+empty+`)`, emptyAfter+cost))
	if errors.Is(err, store.ErrConflict) {
		return errGuessedAt
	}
	return err
}
