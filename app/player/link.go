package player

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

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

// Attempt is a browser that shows a private link, a code or a ticket.
type Attempt struct {
	By     Visitor
	Token  Token
	Now    time.Time
	Limits Guessing
}

// Pass is an [Attempt] that has been found good. Nothing has been used up by it.
type Pass struct {
	Attempt
	Owner engine.PlayerID

	code storedCode // the zero value for a private link
}

// Once reports whether the pass is a code or a ticket, rather than a private link.
func (p Pass) Once() bool { return p.code.TokenHash != "" }

// FindLink finds whose link, code or ticket a browser has. It is the only way to test a code, and counts a wrong one.
// A code that is no longer good is still found for its owner, and for the browser that has just used it.
func (d *Directory) FindLink(ctx context.Context, a Attempt) (Pass, error) {
	stored, found, err := d.findCode(ctx, a.Token)
	if err != nil {
		return Pass{}, err
	}
	pass, inTime := Pass{a, stored.Player, stored}, a.Now.UnixMilli() < stored.ExpiresAt
	live := inTime && stored.UsedBy == ""
	switch {
	case stored.Player == a.By.ID, inTime && stored.UsedBy == pass.entrant().Device():
	case a.Token.IsCode():
		err = d.guess(ctx, a, stored, live)
	case !live && (found || len(a.Token) > tokenLength):
		err = ErrNoSuchCode
	case !live:
		pass.Owner, found, err = store.Find[engine.PlayerID](ctx, d.db, `SELECT id FROM players WHERE link_hash = $1`, a.Token.Hash())
		if err == nil && !found {
			err = ErrNoSuchLink
		}
	}
	if err != nil {
		return Pass{}, err
	}
	return pass, nil
}

// entrant is who the browser becomes. A code gives one browser the same cookie each
// time, since a second tap can cut off the answer to the first, which has used it up, and by a merger ended the old cookie.
func (p Pass) entrant() Visitor {
	if p.Once() {
		return Visitor{ID: p.Owner, Cookie: cmp.Or(p.By.Ended, p.By.Cookie).derive("enter:" + p.code.TokenHash)}
	}
	return Visitor{ID: p.Owner, Cookie: NewToken()}
}

// use follows a lock on the owner. It uses a code up, and conflicts if the pass is no longer good.
func (p Pass) use(entrant Visitor) []store.Statement {
	if !p.Once() {
		return []store.Statement{store.Unless(`NOT EXISTS (SELECT 1 FROM players WHERE link_hash = $1)`, p.Token.Hash())}
	}
	return []store.Statement{
		store.Unless(`NOT EXISTS (SELECT 1 FROM link_codes WHERE token_hash = $1 AND used_by = '')`, p.code.TokenHash),
		store.SQL(`UPDATE link_codes SET used_by = $2, near_hash = '' WHERE token_hash = $1`, p.code.TokenHash, entrant.Device()),
	}
}

// TicketFor gives the holder of a private link a ticket that stands in for it.
func (d *Directory) TicketFor(p Pass) (Token, error) {
	ticket, err := d.NewTicket(p.Owner, p.Now, p.use(p.By)...)
	if errors.Is(err, store.ErrConflict) {
		return "", ErrNoSuchLink
	}
	return ticket, err
}

// FollowLink gives a browser a cookie for the owner of its pass, unless it has one. It is safe to do again.
func (d *Directory) FollowLink(ctx context.Context, p Pass) (Visitor, error) {
	return d.FollowLinkWith(ctx, p, d.letIn)
}

// Entry stores the statements that admit a visitor, and whatever is to be one transaction with them.
type Entry func(becomes Visitor, admission []store.Statement) error

func (d *Directory) letIn(_ Visitor, admission []store.Statement) error {
	return d.db.Write(admission...)
}

// FollowLinkWith is [Directory.FollowLink] by an entry that does more.
func (d *Directory) FollowLinkWith(ctx context.Context, p Pass, enter Entry) (Visitor, error) {
	if p.Owner == p.By.ID {
		return p.By, nil
	}
	v := p.entrant()
	if p.code.UsedBy == "" {
		if err := d.admit(ctx, v, p.use(v), enter); !errors.Is(err, store.ErrConflict) {
			return v, err
		}
	}
	if !p.Once() {
		return Visitor{}, ErrNoSuchLink
	}
	_, entered, err := store.Find[int](ctx, d.db, `SELECT 1 FROM devices WHERE cookie_hash = $1 AND player = $2`, v.Device(), v.ID)
	if err == nil && !entered {
		return Visitor{}, ErrNoSuchCode
	}
	return v, err
}

// Admit makes a new cookie for a player. The guards follow a lock on that player, and their conflict is returned as it is.
func (d *Directory) Admit(ctx context.Context, id engine.PlayerID, guards ...store.Statement) (Visitor, error) {
	v := Visitor{ID: id, Cookie: NewToken()}
	return v, d.admit(ctx, v, guards, d.letIn)
}

func (d *Directory) admit(ctx context.Context, v Visitor, guards []store.Statement, enter Entry) error {
	if err := d.makeRoom(ctx, v.ID); err != nil {
		return err
	}
	return enter(v, slices.Concat([]store.Statement{Lock(v.ID)}, guards, []store.Statement{addDevice(v)}))
}

// HasLink reports whether a player has a private link.
func (d *Directory) HasLink(ctx context.Context, id engine.PlayerID) (bool, error) {
	_, found, err := store.Find[int](ctx, d.db, `SELECT 1 FROM players WHERE id = $1 AND link_hash IS NOT NULL`, id)
	return found, err
}
