package passkey

import (
	"net/url"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"
	"golang.org/x/net/idna"

	"tenthousand/engine/refusal"
)

var errNotHere = refusal.Error{Code: "no_passkeys_here"}

var usualPorts = map[string]string{"http": "80", "https": "443"}

// Party is the site as passkeys know it: WebAuthn's relying party.
type Party struct{ rules *webauthn.WebAuthn }

// PartyAt is the party of a site with some name. It refuses an origin at which browsers allow no passkeys.
//
// The origin may be one that a request has named. A passkey is stored with its party's host name and is
// taken for no other, so a false one reaches nobody's passkeys.
func PartyAt(origin, name string) (Party, error) {
	address, err := url.Parse(origin)
	if err != nil {
		return Party{}, errNotHere
	}
	host, err := idna.Lookup.ToASCII(address.Hostname()) // as a browser writes it
	if err != nil || host == "" || address.Scheme != "https" && host != "localhost" {
		return Party{}, errNotHere
	}
	origin = address.Scheme + "://" + host
	if port := address.Port(); port != "" && port != usualPorts[address.Scheme] {
		origin += ":" + port
	}
	timeout := webauthn.TimeoutConfig{Timeout: ChallengeLife}
	rules, err := webauthn.New(&webauthn.Config{
		RPID: host, RPDisplayName: name, RPOrigins: []string{origin},
		AttestationPreference: protocol.PreferNoAttestation,
		AuthenticatorSelection: protocol.AuthenticatorSelection{
			ResidentKey: protocol.ResidentKeyRequirementRequired, RequireResidentKey: protocol.ResidentKeyRequired(),
			UserVerification: protocol.VerificationPreferred,
		},
		Timeouts: webauthn.TimeoutsConfig{Login: timeout, Registration: timeout},
		// Some password managers report extensions that nobody asked for, and none is read here.
		ExtensionsUnsolicitedOutputPolicy: protocol.UnsolicitedOutputPolicyIgnore,
	})
	if err != nil { // an IP address, or a name without a dot
		return Party{}, errNotHere
	}
	return Party{rules}, nil
}

// Origin is that of the only pages whose passkeys the party takes.
func (p Party) Origin() string { return p.rules.Config.RPOrigins[0] }

// Site is as in [Passkey].
func (p Party) Site() string { return p.rules.Config.RPID }
