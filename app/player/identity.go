// Package player knows who a cookie is, and what each player is called and prefers.
package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"errors"
	"regexp"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/engine"
	"tenthousand/events"
)

const cachedDevices = 32768

// Directory is every player.
type Directory struct {
	store *events.Store
	// A stored cookie never changes hands, so this cache cannot go stale.
	devices *lru.Cache[Token, engine.PlayerID]
}

// NewDirectory reads and writes players in a store.
func NewDirectory(store *events.Store) *Directory {
	devices, _ := lru.New[Token, engine.PlayerID](cachedDevices) // fails only on a size below 1
	return &Directory{store: store, devices: devices}
}

// Token is a secret: a device's cookie, or a private link. Only its hash is stored.
type Token string

// NewToken draws 128 random bits.
func NewToken() Token { return Token(rand.Text()) }

var tokenShape = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// WellFormed reports whether t could have come from [NewToken].
func (t Token) WellFormed() bool { return tokenShape.MatchString(string(t)) }

func (t Token) hash() string {
	sum := sha256.Sum256([]byte(t))
	return hex.EncodeToString(sum[:])
}

// Visitor is the player behind a request.
type Visitor struct {
	ID engine.PlayerID
	// New is set until the visitor's first post: merely looking stores nothing.
	New    bool
	Cookie Token
}

// Newcomer is the player that an unknown cookie will become. The id follows
// from the cookie, so a name can be shown before anything is stored, and two
// first posts at once are still one player.
func Newcomer(cookie Token) Visitor {
	sum := sha256.Sum256([]byte("player:" + cookie))
	id := strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
	return Visitor{ID: engine.PlayerID(id), New: true, Cookie: cookie}
}

// Recognise finds who holds a cookie.
func (d *Directory) Recognise(ctx context.Context, cookie Token) (Visitor, error) {
	if id, ok := d.devices.Get(cookie); ok {
		return Visitor{ID: id, Cookie: cookie}, nil
	}
	id, found, err := events.Find[engine.PlayerID](ctx, d.store, `SELECT player FROM devices WHERE cookie_hash = $1`, cookie.hash())
	if !found {
		return Newcomer(cookie), err
	}
	d.devices.Add(cookie, id)
	return Visitor{ID: id, Cookie: cookie}, nil
}

// Enrol stores a new visitor as a player.
func (d *Directory) Enrol(v Visitor) error {
	err := d.store.Write(events.SQL(`INSERT INTO players (id) VALUES ($1)`, string(v.ID)), addDevice(v))
	if errors.Is(err, events.ErrConflict) {
		return nil // another post with the same cookie has just done it
	}
	if err == nil {
		d.devices.Add(v.Cookie, v.ID)
	}
	return err
}

func addDevice(v Visitor) events.Statement {
	return events.SQL(`INSERT INTO devices (cookie_hash, player) VALUES ($1, $2)`, v.Cookie.hash(), string(v.ID))
}
