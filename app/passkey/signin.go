package passkey

import (
	"context"
	"errors"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

var errUnknown = refusal.Error{Kind: refusal.Missing, Code: "no_such_passkey"}

// BeginSignIn returns what a browser asks for any of the site's passkeys with.
func (k *Keys) BeginSignIn(at Party, v player.Visitor) (*protocol.PublicKeyCredentialRequestOptions, error) {
	assertion, session, err := at.rules.BeginDiscoverableLogin()
	if err != nil {
		return nil, err
	}
	return &assertion.Response, k.keep(v, session)
}

// Admit lets a browser in as a player. In one write it locks them, stores the guards, and gives the way in.
type Admit func(owner engine.PlayerID, guards ...store.Statement) error

// SignIn checks a browser's answer, which is its JSON, and has the passkey's player admitted.
// The guards note the use, and conflict if the passkey has been ended meanwhile.
func (k *Keys) SignIn(ctx context.Context, at Party, v player.Visitor, answer []byte, admit Admit) error {
	parsed, err := protocol.ParseCredentialRequestResponseBytes(answer)
	if err != nil {
		return errInvalid
	}
	session, err := k.take(ctx, v, parsed.Response.CollectedClientData.Challenge)
	if err != nil {
		return err
	}
	passkey := idOf(parsed.RawID)
	id, found, err := store.Find[engine.PlayerID](ctx, k.db, `SELECT player FROM passkeys WHERE id = $1 AND site = $2`, passkey, at.Site())
	if err != nil {
		return err
	} else if !found {
		return errUnknown
	}
	o, err := k.owner(ctx, at, id)
	if err != nil {
		return err
	}
	_, _, err = at.rules.ValidatePasskeyLogin(func(_, _ []byte) (webauthn.User, error) { return o, nil }, session, parsed)
	if err != nil || session.RelyingPartyID != at.Site() {
		return errInvalid
	}
	err = admit(id,
		store.Unless(`NOT EXISTS (SELECT 1 FROM passkeys WHERE id = $1 AND player = $2)`, passkey, string(id)),
		store.SQL(`UPDATE passkeys SET used_at = $1 WHERE id = $2`, k.now().UnixMilli(), passkey))
	if errors.Is(err, store.ErrConflict) {
		return errUnknown
	}
	return err
}
