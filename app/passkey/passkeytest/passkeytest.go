// Package passkeytest is a browser's side of a passkey, for tests that have no browser.
package passkeytest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"slices"
	"testing"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/protocol/webauthncbor"
	"github.com/go-webauthn/webauthn/protocol/webauthncose"

	"tenthousand/app/apptest"
)

// Origin is the public address of a site that has passkeys.
const Origin = "http://localhost"

// Key is one synced passkey, on a page of some origin.
type Key struct {
	Origin string

	t       testing.TB
	id      protocol.URLEncodedBase64
	player  protocol.URLEncodedBase64
	private ed25519.PrivateKey
}

// New returns a key that has not been saved yet.
func New(t testing.TB) *Key {
	_, private, _ := ed25519.GenerateKey(nil) // the system's source does not fail
	return &Key{Origin: Origin, t: t, id: []byte(rand.Text()), private: private}
}

// Save has a client save a new key.
func Save(c *apptest.Client) *Key {
	c.T.Helper()
	k := New(c.T)
	c.Post("/me/passkeys", k.Create(c.Post("/me/passkeys/options", ""))).Want(200)
	return k
}

// SignIn has a client try the key.
func (k *Key) SignIn(c *apptest.Client) apptest.Reply {
	k.t.Helper()
	return c.Post("/passkey", k.Get(c.Post("/passkey/options", "")))
}

// Create answers the options for saving, with a form.
func (k *Key) Create(reply apptest.Reply) string {
	k.t.Helper()
	var options struct {
		Challenge string
		RP        struct{ ID string }
		User      struct{ ID protocol.URLEncodedBase64 }
	}
	reply.Want(200).Decode(&options)
	k.player = options.User.ID
	public := k.must(webauthncbor.Marshal(webauthncose.OKPPublicKeyData{
		PublicKeyData: webauthncose.PublicKeyData{KeyType: int64(webauthncose.OctetKey), Algorithm: int64(webauthncose.AlgEdDSA)},
		Curve:         int64(webauthncose.Ed25519), XCoord: k.private.Public().(ed25519.PublicKey),
	}))
	model := make([]byte, 16) // which is not told without attestation
	data := slices.Concat(header(options.RP.ID, protocol.FlagAttestedCredentialData), model, []byte{0, byte(len(k.id))}, k.id, public)
	attestation := k.must(webauthncbor.Marshal(struct {
		Format    string   `cbor:"fmt"`
		Statement struct{} `cbor:"attStmt"`
		Data      []byte   `cbor:"authData"`
	}{Format: "none", Data: data}))
	return k.form(response{ClientData: k.clientData(protocol.CreateCeremony, options.Challenge), Attestation: attestation})
}

// Get answers the options for signing in, with a form.
func (k *Key) Get(reply apptest.Reply) string {
	k.t.Helper()
	var options struct{ Challenge, RPID string }
	reply.Want(200).Decode(&options)
	data, client := header(options.RPID, 0), k.clientData(protocol.AssertCeremony, options.Challenge)
	sum := sha256.Sum256(client)
	return k.form(response{ClientData: client, Data: data, Signature: ed25519.Sign(k.private, slices.Concat(data, sum[:])), Player: k.player})
}

// Forged is a key with this one's id and player, but a secret of its own.
func (k *Key) Forged() *Key {
	forged := New(k.t)
	forged.id, forged.player = k.id, k.player
	return forged
}

func header(site string, flags protocol.AuthenticatorFlags) []byte {
	sum := sha256.Sum256([]byte(site))
	flags |= protocol.FlagUserPresent | protocol.FlagUserVerified | protocol.FlagBackupEligible | protocol.FlagBackupState
	return append(sum[:], byte(flags), 0, 0, 0, 0)
}

func (k *Key) clientData(kind protocol.CeremonyType, challenge string) []byte {
	return k.must(json.Marshal(protocol.CollectedClientData{Type: kind, Challenge: challenge, Origin: k.Origin}))
}

type response struct {
	ClientData  protocol.URLEncodedBase64 `json:"clientDataJSON"`
	Attestation protocol.URLEncodedBase64 `json:"attestationObject,omitempty"`
	Data        protocol.URLEncodedBase64 `json:"authenticatorData,omitempty"`
	Signature   protocol.URLEncodedBase64 `json:"signature,omitempty"`
	Player      protocol.URLEncodedBase64 `json:"userHandle,omitempty"`
}

func (k *Key) form(r response) string {
	id := base64.RawURLEncoding.EncodeToString(k.id)
	return "credential=" + url.QueryEscape(string(k.must(json.Marshal(struct {
		ID       string   `json:"id"`
		RawID    string   `json:"rawId"`
		Type     string   `json:"type"`
		Response response `json:"response"`
	}{id, id, "public-key", r}))))
}

func (k *Key) must(encoded []byte, err error) []byte {
	k.t.Helper()
	if err != nil {
		k.t.Fatal(err)
	}
	return encoded
}
