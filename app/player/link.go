package player

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrNoSuchLink means that a private link was mistyped, or has been replaced or ended.
var ErrNoSuchLink = refusal.Error{Kind: refusal.Missing, Code: "no_such_link"}

// NewLink gives a player a private link's token, and ends the one before it.
func (d *Directory) NewLink(id engine.PlayerID) (Token, error) {
	link := NewToken()
	return link, d.db.Write(store.SQL(`UPDATE players SET link_hash = $1 WHERE id = $2 AND NOT former`, link.Hash(), string(id)))
}

// LinkOwner finds whose private link this is.
func (d *Directory) LinkOwner(ctx context.Context, link Token) (engine.PlayerID, error) {
	id, found, err := store.Find[engine.PlayerID](ctx, d.db, `SELECT id FROM players WHERE link_hash = $1`, link.Hash())
	if err == nil && !found {
		err = ErrNoSuchLink
	}
	return id, err
}

// FollowLink makes a new cookie for the owner of a private link.
func (d *Directory) FollowLink(ctx context.Context, link Token) (Visitor, error) {
	id, err := d.LinkOwner(ctx, link)
	if err == nil {
		err = d.makeRoom(ctx, id)
	}
	if err != nil {
		return Visitor{}, err
	}
	v := Visitor{ID: id, Cookie: NewToken()}
	err = d.db.Write(Lock(id), store.Unless(`NOT EXISTS (SELECT 1 FROM players WHERE link_hash = $1)`, link.Hash()), addDevice(v))
	if errors.Is(err, store.ErrConflict) {
		return Visitor{}, ErrNoSuchLink
	}
	return v, err
}

// HasLink reports whether a player has a private link.
func (d *Directory) HasLink(ctx context.Context, id engine.PlayerID) (bool, error) {
	_, found, err := store.Find[int](ctx, d.db, `SELECT 1 FROM players WHERE id = $1 AND link_hash IS NOT NULL`, id)
	return found, err
}
