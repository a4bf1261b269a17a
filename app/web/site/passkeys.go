package site

import (
	"tenthousand/app/passkey"
	"tenthousand/views/parts"
)

// Party is the site as this visitor's passkeys know it. It is at [Request.Origin], except that on the
// server's own machine it stays at localhost, where links name an address on the home network.
func (r *Request) Party() (passkey.Party, error) {
	origin := r.Origin()
	if r.site.PublicURL == nil && !r.secure {
		origin = "http://" + r.host
	}
	return passkey.PartyAt(origin, parts.SiteName(r.Context))
}

// PasskeyOrigin is that of [Request.Party], or empty where there is none.
func (r *Request) PasskeyOrigin() string {
	if party, err := r.Party(); err == nil {
		return party.Origin()
	}
	return ""
}
