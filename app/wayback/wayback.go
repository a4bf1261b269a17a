// Package wayback knows whether a player would outlast their cookies, by a passkey or a private link,
// and when to offer them one.
package wayback

import (
	"context"
	"time"

	"tenthousand/app/club"
	"tenthousand/app/passkey"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// Ways are every player's ways back.
type Ways struct {
	db       *store.DB
	players  *player.Directory
	passkeys *passkey.Keys
	clubs    *club.Clubs
	now      func() time.Time
}

// New returns those of a store.
func New(db *store.DB, players *player.Directory, passkeys *passkey.Keys, clubs *club.Clubs, now func() time.Time) *Ways {
	return &Ways{db, players, passkeys, clubs, now}
}

// OnlyIn counts the browsers whose cookies are all that a player hangs on. It is 0 once they have a way back.
func (w *Ways) OnlyIn(ctx context.Context, id engine.PlayerID) (browsers int, err error) {
	if has, err := w.players.HasLink(ctx, id); has || err != nil {
		return 0, err
	}
	if keys, err := w.passkeys.Of(ctx, id); len(keys) > 0 || err != nil {
		return 0, err
	}
	devices, err := w.players.Devices(ctx, id)
	return len(devices), err
}
