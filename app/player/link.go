package player

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/events"
)

// ErrNoSuchLink means that a private link was mistyped, or has been replaced or ended.
var ErrNoSuchLink = errors.New("this private link is not in use: it may have been replaced by a newer one")

// NewLink gives a player a private link's token, and ends the one before it.
func (d *Directory) NewLink(id engine.PlayerID) (Token, error) {
	link := NewToken()
	return link, d.store.Write(events.SQL(`UPDATE players SET link_hash = $1 WHERE id = $2 AND NOT former`, link.Hash(), string(id)))
}

// LinkOwner finds whose private link this is.
func (d *Directory) LinkOwner(ctx context.Context, link Token) (engine.PlayerID, error) {
	id, found, err := events.Find[engine.PlayerID](ctx, d.store, `SELECT id FROM players WHERE link_hash = $1`, link.Hash())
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
	err = d.store.Write(Lock(id), events.Unless(`NOT EXISTS (SELECT 1 FROM players WHERE link_hash = $1)`, link.Hash()), addDevice(v))
	if errors.Is(err, events.ErrConflict) {
		return Visitor{}, ErrNoSuchLink
	}
	return v, err
}
