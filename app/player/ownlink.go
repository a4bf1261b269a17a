package player

import (
	"context"
	"errors"
	"fmt"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrHasLink refuses to end a private link that its player may not know to be at stake.
var ErrHasLink = refusal.Error{Code: "has_link"}

const linkMark = `COALESCE(SUBSTR(link_hash, 1, 12), '')`

// LinkMark tells a player's private link from their earlier ones, and is no secret. It is empty if they have none.
func (d *Directory) LinkMark(ctx context.Context, id engine.PlayerID) (string, error) {
	mark, _, err := store.Find[string](ctx, d.db, `SELECT `+linkMark+` FROM players WHERE id = $1`, id)
	return mark, err
}

// ReplaceLink is [Directory.NewLink] for a form, which ends only the link whose mark it has, and otherwise gets [ErrHasLink].
// The token follows from the cookie and the form's key, so a second tap is given the same link. It also follows from the
// round of signing out, so that no old form brings back a link which that has ended.
func (d *Directory) ReplaceLink(ctx context.Context, v Visitor, mark, once string) (Token, error) {
	round, _, err := store.Find[int64](ctx, d.db, `SELECT round FROM sign_outs`)
	if err != nil {
		return "", err
	}
	link := v.Cookie.derive(fmt.Sprintf("link:%d:%s:%s", round, mark, once))
	err = d.db.Write(append(SignedIn(v),
		store.Unless(`EXISTS (SELECT 1 FROM players WHERE id = $1 AND link_hash <> $2 AND `+linkMark+` <> $3)`, string(v.ID), link.Hash(), mark),
		store.SQL(`UPDATE players SET link_hash = $1 WHERE id = $2`, link.Hash(), string(v.ID)))...)
	if errors.Is(err, store.ErrConflict) {
		err = ErrHasLink
	}
	return link, err
}
