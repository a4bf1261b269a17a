package player

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"encoding/base32"
	"errors"
	"log/slog"
	"slices"
	"time"

	"tenthousand/app/limit"
	"tenthousand/app/shortcode"
	"tenthousand/engine"
	"tenthousand/events/store"
)

const (
	// CodeLife is how long a code, or a ticket, can be used.
	CodeLife = 5 * time.Minute
	// mostCodes are kept for a player, and as many tickets. It is more than one, or a second tap would end the code that is shown.
	mostCodes = 3
	// codeKept is how long after its time a code's page can still say what became of it.
	codeKept   = 4 * time.Minute
	sweepEvery = time.Minute
)

// IsCode reports whether t is eight letters, and so short enough to be guessed.
func (t Token) IsCode() bool { return codeShape.MatchString(string(t)) }

// derive is a token that only the holder of t can work out.
func (t Token) derive(purpose string) Token {
	mac := hmac.New(sha256.New, []byte(t))
	mac.Write([]byte(purpose))
	return Token(base32.StdEncoding.EncodeToString(mac.Sum(nil))[:tokenLength])
}

// proved is a code made too long to guess, for its QR code. It follows from the maker's cookie, so it is shown without being stored.
func proved(code Token, maker Visitor) Token {
	return code + maker.Cookie.derive("proof:"+string(code))
}

// nearHash ties a code to the address of a request.
func nearHash(ctx context.Context, code Token) string {
	return code.derive("near:" + limit.Address(ctx).String()).Hash()
}

// storedCode is a code or a ticket.
type storedCode struct {
	TokenHash string `db:"token_hash"`
	NearHash  string `db:"near_hash"`
	Player    engine.PlayerID
	ExpiresAt int64  `db:"expires_at"`
	UsedBy    string `db:"used_by"`
}

func (d *Directory) findCode(ctx context.Context, token Token) (storedCode, bool, error) {
	column := "token_hash"
	if token.IsCode() {
		column = "code_hash"
	}
	return store.Find[storedCode](ctx, d.db,
		`SELECT token_hash, near_hash, player, expires_at, used_by FROM link_codes WHERE `+column+` = $1`, token.Hash())
}

// NewCode makes a short code that lets one more browser become the visitor. It leaves their private link alone.
func (d *Directory) NewCode(ctx context.Context, v Visitor, now time.Time) (code Token, err error) {
	const mostAttempts = 3 // a conflict may be someone else's code
	for range mostAttempts {
		code = Token(shortcode.Device.New())
		err = d.db.Write(append(SignedIn(v), addCode(v.ID, proved(code, v), code, nearHash(ctx, code), now)...)...)
		if !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return code, err
}

// NewTicket is [Directory.NewCode] for a browser that has already shown who it is: a long token alone, which nobody types.
// The guards are stored with it, and their conflict is returned as it is.
func (d *Directory) NewTicket(id engine.PlayerID, now time.Time, guards ...store.Statement) (Token, error) {
	ticket := NewToken()
	return ticket, d.db.Write(slices.Concat(Present(id), guards, addCode(id, ticket, "", "", now))...)
}

func addCode(id engine.PlayerID, token, code Token, near string, now time.Time) []store.Statement {
	const alike = `FROM link_codes WHERE player = $1 AND (code_hash IS NOT NULL) = $2`
	codeHash := sql.NullString{String: code.Hash(), Valid: code != ""}
	return []store.Statement{
		store.SQL(`DELETE `+alike+` AND token_hash NOT IN (SELECT token_hash `+alike+` ORDER BY expires_at DESC`+store.Limit(mostCodes-1)+`)`,
			string(id), codeHash.Valid),
		store.SQL(`INSERT INTO link_codes (token_hash, code_hash, near_hash, player, expires_at) VALUES ($1, $2, $3, $4, $5)`,
			token.Hash(), codeHash, near, string(id), now.Add(CodeLife).UnixMilli()),
	}
}

// endCodes ends the codes and tickets of player $1.
const endCodes = `DELETE FROM link_codes WHERE player = $1`

// OwnCode is a code as its owner sees it.
type OwnCode struct {
	Scanned Token         // what its QR code carries
	Left    time.Duration // 0 once it has been used, or has run out
	UsedBy  string        // the [Device.ID] that it gave, if any
}

// OwnCode says what has become of one of the visitor's codes. Anyone else's is like one that has run out, so asking is no guess.
func (d *Directory) OwnCode(ctx context.Context, v Visitor, code Token, now time.Time) (OwnCode, error) {
	stored, _, err := d.findCode(ctx, code)
	if err != nil || stored.Player != v.ID || !code.IsCode() {
		return OwnCode{}, err
	}
	own := OwnCode{Scanned: code, UsedBy: stored.UsedBy}
	if long := proved(code, v); long.Hash() == stored.TokenHash { // not on their other devices
		own.Scanned = long
	}
	if stored.UsedBy == "" {
		own.Left = max(0, time.UnixMilli(stored.ExpiresAt).Sub(now))
	}
	return own, nil
}

// SweepCodes deletes the codes that ran out a while ago.
func (d *Directory) SweepCodes(ctx context.Context, now time.Time) error {
	const old = `FROM link_codes WHERE expires_at <= $1`
	before := now.Add(-codeKept).UnixMilli()
	if _, found, err := store.Find[int](ctx, d.db, `SELECT 1 `+old+store.Limit(1), before); !found {
		return err // an idle site writes nothing
	}
	return d.db.Write(store.SQL(`DELETE `+old, before))
}

// Run sweeps codes until ctx ends.
func (d *Directory) Run(ctx context.Context, now func() time.Time, log *slog.Logger) {
	for tick := time.Tick(sweepEvery); ; {
		if err := d.SweepCodes(ctx, now()); err != nil && ctx.Err() == nil {
			log.Warn("old codes were not deleted", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}
