package moderation

import (
	"context"
	"time"

	"tenthousand/app/player"
	"tenthousand/events/store"
)

// NewLink returns the token that opens the operator's page until a time, and ends the one before it.
func (m *Moderator) NewLink(until time.Time) (player.Token, error) {
	token := player.NewToken()
	return token, m.db.Write(store.SQL(`INSERT INTO admin_link (id, token_hash, expires_at) VALUES (1, $1, $2)
		ON CONFLICT (id) DO UPDATE SET token_hash = $1, expires_at = $2`, token.Hash(), until.UnixMilli()))
}

// OpensUntil is when a token expires. It is zero for one that opens nothing now.
func (m *Moderator) OpensUntil(ctx context.Context, token player.Token) (time.Time, error) {
	until, found, err := store.Find[int64](ctx, m.db, `SELECT expires_at FROM admin_link WHERE token_hash = $1 AND expires_at > $2`,
		token.Hash(), m.now().UnixMilli())
	if !found {
		return time.Time{}, err
	}
	return time.UnixMilli(until).UTC(), nil
}

// EndLink closes the operator's page until there is a new link.
func (m *Moderator) EndLink() error { return m.db.Write(store.SQL(`DELETE FROM admin_link`)) }
