package player

import (
	"context"
	"slices"
	"time"

	"github.com/mileusna/useragent"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// MostDevices is how many cookies a player can have. A further one ends the longest unused.
const MostDevices = 50

// seenEvery keeps a device's use from costing a write each time.
const seenEvery = time.Hour

// Device is a browser that has a player's cookie.
type Device struct {
	ID              string `db:"cookie_hash"`
	Browser, System string // empty where they are not well known
	SeenAt          int64  `db:"seen_at"` // 0 if it has not been used since that was first noted
}

// Device is the [Device.ID] of the browser that the visitor is using.
func (v Visitor) Device() string { return v.Cookie.Hash() }

// Any other name is free text from a header, and is not stored.
var browsers = []string{
	useragent.Chrome, useragent.Safari, useragent.Firefox, useragent.Edge, useragent.Opera, useragent.Vivaldi, useragent.SamsungBrowser,
}

// BrowserOf is what may be stored of a User-Agent header, as in [Device].
func BrowserOf(userAgent string) (browser, system string) {
	agent := useragent.Parse(userAgent)
	if !slices.Contains(browsers, agent.Name) {
		agent.Name = ""
	}
	return agent.Name, agent.OS
}

func describe(v Visitor, userAgent string, now time.Time) store.Statement {
	browser, system := BrowserOf(userAgent)
	return store.SQL(`UPDATE devices SET browser = $1, system = $2, seen_at = $3 WHERE cookie_hash = $4`,
		browser, system, now.UnixMilli(), v.Device())
}

// NoteUse records, about once an hour, that a stored visitor's device is in use. A failure is no reason to refuse them anything.
func (d *Directory) NoteUse(v Visitor, userAgent string, now time.Time) {
	h, known := d.cookies.known.Peek(v.Cookie)
	if known && now.Sub(time.UnixMilli(h.seen)) >= seenEvery {
		h.seen = now.UnixMilli()
		d.cookies.known.Add(v.Cookie, h)
		_ = d.db.Write(describe(v, userAgent, now))
	}
}

// Devices lists a player's, the last used first.
func (d *Directory) Devices(ctx context.Context, id engine.PlayerID) ([]Device, error) {
	return store.Select[Device](ctx, d.db,
		`SELECT cookie_hash, browser, system, seen_at FROM devices WHERE player = $1 ORDER BY seen_at DESC, cookie_hash`, id)
}

// ActiveSince counts the players who have used a device since a time.
func (d *Directory) ActiveSince(ctx context.Context, since time.Time) (int, error) {
	n, _, err := store.Find[int](ctx, d.db, `SELECT COUNT(DISTINCT player) FROM devices WHERE seen_at >= $1`, since.UnixMilli())
	return n, err
}

// SignOut is the end of one of a player's devices, or of all but that one.
type SignOut struct {
	Player engine.PlayerID
	Device string
	Others bool
}

// SignOut ends the visitor's own cookie.
func (d *Directory) SignOut(v Visitor) error { return d.EndCookies(d.endDevice(v.ID, v.Device())...) }

// SignOutOthers ends a visitor's other cookies, and the private link and codes by which they could come back.
func (d *Directory) SignOutOthers(v Visitor) error {
	return d.EndCookies(append([]store.Statement{
		store.SQL(`UPDATE players SET link_hash = NULL WHERE id = $1`, string(v.ID)),
		store.SQL(endCodes, string(v.ID)),
		store.SQL(endDevices+`player = $1 AND cookie_hash <> $2`, string(v.ID), v.Device()),
	}, d.signedOut(SignOut{Player: v.ID, Device: v.Device(), Others: true})...)...)
}

func (d *Directory) signedOut(s SignOut) (statements []store.Statement) {
	for _, follow := range d.followers {
		statements = append(statements, follow(s))
	}
	return statements
}

// endDevices keeps a cookie's hash and nothing else, so that its browser can be told that it was signed out.
const endDevices = `UPDATE devices SET player = '', browser = '', system = '', seen_at = 0 WHERE `

func (d *Directory) endDevice(id engine.PlayerID, device string) []store.Statement {
	return append(d.signedOut(SignOut{Player: id, Device: device}), store.SQL(endDevices+`cookie_hash = $1`, device))
}

// makeRoom leaves a player one device short of the most.
func (d *Directory) makeRoom(ctx context.Context, id engine.PlayerID) error {
	devices, err := d.Devices(ctx, id)
	if len(devices) < MostDevices {
		return err
	}
	var statements []store.Statement
	for _, unused := range devices[MostDevices-1:] {
		statements = append(statements, d.endDevice(id, unused.ID)...)
	}
	return d.EndCookies(statements...)
}
