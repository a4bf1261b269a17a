package passkey

import (
	"context"
	"encoding/json"

	"github.com/go-webauthn/webauthn/webauthn"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// owner is a player as the library wants one.
type owner struct {
	id          engine.PlayerID
	name        string
	credentials webauthn.Credentials
}

func (o owner) WebAuthnID() []byte                         { return []byte(o.id) }
func (o owner) WebAuthnName() string                       { return o.name }
func (o owner) WebAuthnDisplayName() string                { return o.name }
func (o owner) WebAuthnCredentials() []webauthn.Credential { return o.credentials }

// owner has those of a player's passkeys that work for a party.
func (k *Keys) owner(ctx context.Context, at Party, id engine.PlayerID) (owner, error) {
	stored, err := store.Select[string](ctx, k.db, `SELECT credential FROM passkeys WHERE player = $1 AND site = $2`, id, at.Site())
	o := owner{id: id, credentials: make(webauthn.Credentials, len(stored))}
	for i, encoded := range stored {
		if err := json.Unmarshal([]byte(encoded), &o.credentials[i]); err != nil {
			return o, err
		}
	}
	return o, err
}

// encode keeps what signing in needs, and nothing that tells what made the passkey.
// It leaves out the count of uses, which a synced passkey does not keep: a wrong one would shut its player out.
func encode(c *webauthn.Credential) (string, error) {
	encoded, err := json.Marshal(webauthn.Credential{ID: c.ID, PublicKey: c.PublicKey, Flags: c.Flags, Transport: c.Transport})
	return string(encoded), err
}
