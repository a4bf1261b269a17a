// Package player knows who a cookie is, and what each player is called and prefers.
package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Directory is every player.
type Directory struct {
	db        *store.DB
	cookies   *cookies
	clubNames ReadClubNames
	entrants  ReadEntrants
	followers []func(SignOut) store.Statement
}

// NewDirectory reads and writes players in a store. The statement from each follower is stored with each signing out.
func NewDirectory(db *store.DB, clubNames ReadClubNames, entrants ReadEntrants, followers ...func(SignOut) store.Statement) *Directory {
	return &Directory{db: db, cookies: newCookies(), clubNames: clubNames, entrants: entrants, followers: followers}
}

// Token is a secret: a device's cookie, or a link that lets its holder in. Only its hash is stored.
type Token string

// NewToken draws 128 random bits.
func NewToken() Token { return Token(rand.Text()) }

// WellFormed reports whether t could have come from [NewToken].
func (t Token) WellFormed() bool {
	return 26 <= len(t) && len(t) <= 64 && strings.Trim(string(t), "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// Hash is what is stored of the token.
func (t Token) Hash() string {
	sum := sha256.Sum256([]byte(t))
	return hex.EncodeToString(sum[:])
}

// Visitor is the player behind a request.
type Visitor struct {
	ID engine.PlayerID
	// New is set until the visitor's first post: merely looking stores nothing.
	New    bool
	Cookie Token
	// Ended is the cookie that came, where that has been signed out and Cookie is a stranger's.
	Ended Token
}

// Newcomer is the player that an unknown cookie will become. The id follows
// from the cookie, so a name can be shown before anything is stored, and two
// first posts at once are still one player.
func Newcomer(cookie Token) Visitor {
	sum := sha256.Sum256([]byte("player:" + cookie))
	id := strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
	return Visitor{ID: engine.PlayerID(id), New: true, Cookie: cookie}
}

// Recognise finds who holds a cookie. For one that has been ended it returns a
// newcomer with another.
func (d *Directory) Recognise(ctx context.Context, cookie Token) (Visitor, error) {
	round, err := d.cookies.currentRound(ctx, d.db)
	if err != nil {
		return Visitor{}, err
	}
	if h, ok := d.cookies.known.Get(cookie); ok && h.round == round {
		return h.Visitor, nil
	}
	newcomer := Newcomer(cookie)
	row, found, err := store.Find[struct {
		Player engine.PlayerID
		Seen   int64
	}](ctx, d.db, `SELECT player, seen_at AS seen FROM devices WHERE cookie_hash = $1
		UNION ALL SELECT '', 0 FROM players WHERE id = $2 ORDER BY player DESC`, cookie.Hash(), newcomer.ID)
	switch {
	case !found:
		return newcomer, err
	case row.Player == "":
		stranger := Newcomer(NewToken())
		stranger.Ended = cookie
		return stranger, nil
	}
	v := Visitor{ID: row.Player, Cookie: cookie}
	d.cookies.known.Add(cookie, holder{v, row.Seen, round})
	return v, nil
}

// Enrol stores a new visitor as a player, with a note of their device and the language of their made-up name.
func (d *Directory) Enrol(v Visitor, userAgent, language string, now time.Time) error {
	row := store.SQL(`INSERT INTO players (id, name_language) VALUES ($1, $2)`, string(v.ID), language)
	err := d.db.Write(row, addDevice(v), describe(v, userAgent, now))
	if errors.Is(err, store.ErrConflict) {
		return nil // another post with the same cookie has just done it
	}
	return err
}

func addDevice(v Visitor) store.Statement {
	return store.SQL(`INSERT INTO devices (cookie_hash, player) VALUES ($1, $2)`, v.Cookie.Hash(), string(v.ID))
}
