// Package passkey lets a player back in with a key that their phone or password manager keeps. Each is
// discoverable: it names its player, so nothing is typed. The WebAuthn library does all of the cryptography.
package passkey

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// Most is how many passkeys a player can have.
const Most = 20

// Keys are every player's passkeys.
type Keys struct {
	db  *store.DB
	now func() time.Time
}

// New returns the passkeys of a store.
func New(db *store.DB, now func() time.Time) *Keys { return &Keys{db, now} }

// Passkey is one as its player is shown it.
type Passkey struct {
	ID              string
	Site            string // the host name at which it works
	Browser, System string // in which it was made, as in [player.Device]
	MadeAt          int64  `db:"made_at"`
	UsedAt          int64  `db:"used_at"` // 0 until someone has signed in with it
}

func idOf(credentialID []byte) string {
	sum := sha256.Sum256(credentialID)
	return hex.EncodeToString(sum[:16])
}

// Of lists a player's, the newest first.
func (k *Keys) Of(ctx context.Context, id engine.PlayerID) ([]Passkey, error) {
	return store.Select[Passkey](ctx, k.db,
		`SELECT id, site, browser, system, made_at, used_at FROM passkeys WHERE player = $1 ORDER BY made_at DESC, id`, id)
}

// Remove ends one of a player's passkeys, if they have it. Devices that it has let in stay signed in.
func (k *Keys) Remove(id engine.PlayerID, passkey string) error {
	return k.db.Write(player.Lock(id), store.SQL(`DELETE FROM passkeys WHERE player = $1 AND id = $2`, string(id), passkey))
}

// SignedOut is the statement that ends all of a player's passkeys when they sign out their other devices.
// Even one that was made on the device that stays may have been synced to the others, and nothing says where to.
func SignedOut(s player.SignOut) store.Statement {
	return store.SQL(`DELETE FROM passkeys WHERE player = $1 AND $2`, string(s.Player), s.Others)
}
