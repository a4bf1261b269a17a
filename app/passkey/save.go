package passkey

import (
	"cmp"
	"context"
	"errors"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

var (
	errInvalid = refusal.Error{Code: "passkey_invalid"}
	errTooMany = refusal.Error{Code: "too_many_passkeys", Most: Most}
)

// BeginSaving returns what a browser makes a passkey from, under the name that its player will know it by.
// The options list those that the player has, so that an authenticator which holds one says so instead of replacing it.
func (k *Keys) BeginSaving(
	ctx context.Context, at Party, v player.Visitor, name string,
) (*protocol.PublicKeyCredentialCreationOptions, error) {
	o, err := k.owner(ctx, at, v.ID)
	if err := cmp.Or(err, k.checkRoom(ctx, v.ID)); err != nil {
		return nil, err
	}
	o.name = name
	creation, session, err := at.rules.BeginRegistration(o, webauthn.WithExclusions(o.credentials.CredentialDescriptors()))
	if err != nil {
		return nil, err
	}
	return &creation.Response, k.keep(v, session)
}

// Save stores the passkey that a browser has made. The answer is its JSON.
func (k *Keys) Save(ctx context.Context, at Party, v player.Visitor, answer []byte, userAgent string) error {
	parsed, err := protocol.ParseCredentialCreationResponseBytes(answer)
	if err != nil {
		return errInvalid
	}
	session, err := k.take(ctx, v, parsed.Response.CollectedClientData.Challenge)
	if err != nil {
		return err
	}
	credential, err := at.rules.CreateCredential(owner{id: v.ID}, session, parsed)
	if err != nil || session.RelyingPartyID != at.Site() {
		return errInvalid
	}
	encoded, err := encode(credential)
	if err != nil {
		return err
	}
	browser, system := player.BrowserOf(userAgent)
	err = k.db.Write(append(player.SignedIn(v),
		store.Unless(`(SELECT COUNT(*) FROM passkeys WHERE player = $1) >= $2`, string(v.ID), Most),
		store.SQL(`INSERT INTO passkeys (id, player, site, credential, browser, system, made_at, used_at) VALUES ($1, $2, $3, $4, $5, $6, $7, 0)`,
			idOf(credential.ID), string(v.ID), at.Site(), encoded, browser, system, k.now().UnixMilli()))...)
	if errors.Is(err, store.ErrConflict) { // unless it is the limit, the device has just been signed out, or the id is another passkey's
		return cmp.Or[error](k.checkRoom(ctx, v.ID), errInvalid)
	}
	return err
}

func (k *Keys) checkRoom(ctx context.Context, id engine.PlayerID) error {
	all, err := k.Of(ctx, id)
	if len(all) >= Most {
		return errTooMany
	}
	return err
}
