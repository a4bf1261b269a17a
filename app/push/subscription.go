package push

import (
	"context"
	"crypto/ecdh"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"net/url"
	"strings"
	"unicode/utf8"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

const (
	// mostDevices is how many subscriptions a player keeps. A further one replaces the oldest.
	mostDevices     = 10
	longestEndpoint = 2048
	authLength      = 16
)

// Subscription is one browser's wish for a player's alerts.
type Subscription struct {
	Player       engine.PlayerID
	Device       string // signing it out ends the subscription
	Endpoint     string
	P256dh, Auth string // base64url
	Language     string
	Origin       string // tells a push service whom to contact
}

// Check says what is wrong with a subscription as a browser sent it, or returns nil.
func (s Subscription) Check() error {
	address, err := url.Parse(s.Endpoint)
	if err != nil || address.Scheme != "https" || address.Hostname() == "" || address.User != nil ||
		len(s.Endpoint) > longestEndpoint || !utf8.ValidString(s.Endpoint) {
		return refusal.Error{Code: "not_a_push_address", Most: longestEndpoint}
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(s.P256dh)); err != nil {
		return refusal.Error{Code: "not_a_push_key", Field: "p256dh"}
	}
	if len(decodeKey(s.Auth)) != authLength {
		return refusal.Error{Code: "not_a_push_key", Field: "auth"}
	}
	return nil
}

// decodeKey is nil for what is not base64url.
func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil
	}
	return key
}

func idOf(endpoint string) string {
	sum := sha256.Sum256([]byte(endpoint))
	return hex.EncodeToString(sum[:16])
}

// Subscribe stores a subscription that has passed [Subscription.Check]. A browser has one, for whoever it now is.
func (a *Alerts) Subscribe(s Subscription) error {
	id := idOf(s.Endpoint)
	return a.Store.Write(append(player.Present(s.Player),
		store.SQL(`INSERT INTO push_subscriptions (id, player, endpoint, p256dh, auth, language, origin, added_at, device) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (id) DO UPDATE SET player = $2, p256dh = $4, auth = $5, language = $6, origin = $7, added_at = $8, device = $9`,
			id, string(s.Player), s.Endpoint, s.P256dh, s.Auth, s.Language, s.Origin, a.Now().UnixMilli(), s.Device),
		store.SQL(`DELETE FROM push_subscriptions WHERE player = $1 AND id <> $2 AND id NOT IN (
			SELECT id FROM push_subscriptions WHERE player = $1 AND id <> $2 ORDER BY added_at DESC LIMIT $3)`,
			string(s.Player), id, mostDevices-1))...)
}

// Renew is [Alerts.Subscribe] for a subscription that is stored already, and reports whether it is. It writes only a change.
func (a *Alerts) Renew(ctx context.Context, s Subscription) (known bool, err error) {
	stored, known, err := store.Find[Subscription](ctx, a.Store,
		`SELECT player, device, endpoint, p256dh, auth, language, origin FROM push_subscriptions WHERE id = $1`, idOf(s.Endpoint))
	if !known || stored == s {
		return known, err
	}
	return true, a.Subscribe(s)
}

// Unsubscribe needs only the endpoint, which nobody but its browser knows.
func (a *Alerts) Unsubscribe(endpoint string) error {
	return a.Store.Write(store.SQL(`DELETE FROM push_subscriptions WHERE id = $1`, idOf(endpoint)))
}
