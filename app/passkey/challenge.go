package passkey

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"time"

	"github.com/go-webauthn/webauthn/webauthn"

	"tenthousand/app/player"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

const (
	// ChallengeLife is how long a browser has to answer.
	ChallengeLife = 5 * time.Minute
	// MostChallenges is how many wait at once, on all nodes. A further one ends the oldest, so that a flood locks nobody out.
	MostChallenges = 20_000
)

var errExpired = refusal.Error{Kind: refusal.Stale, Code: "passkey_expired"}

// keep stores a challenge for any node to find.
func (k *Keys) keep(v player.Visitor, session *webauthn.SessionData) error {
	encoded, err := json.Marshal(session)
	if err != nil {
		return err
	}
	now := k.now()
	return k.db.Write(
		store.SQL(`DELETE FROM passkey_challenges WHERE expires_at <= $1`, now.UnixMilli()),
		store.SQL(`DELETE FROM passkey_challenges WHERE expires_at <= (
			SELECT expires_at FROM passkey_challenges ORDER BY expires_at DESC LIMIT 1 OFFSET $1)`, MostChallenges-1),
		store.SQL(`INSERT INTO passkey_challenges (challenge, device, player, session, expires_at) VALUES ($1, $2, $3, $4, $5)`,
			session.Challenge, v.Device(), string(v.ID), string(encoded), now.Add(ChallengeLife).UnixMilli()))
}

// challengeShape keeps stray bytes from SQL.
var challengeShape = regexp.MustCompile(`^[\w-]+$`)

// take uses up a challenge that this browser was given, whether or not its answer turns out to be right.
func (k *Keys) take(ctx context.Context, v player.Visitor, challenge string) (session webauthn.SessionData, err error) {
	if !challengeShape.MatchString(challenge) {
		return session, errInvalid
	}
	encoded, found, err := store.Find[string](ctx, k.db,
		`SELECT session FROM passkey_challenges WHERE challenge = $1 AND device = $2 AND expires_at > $3`,
		challenge, v.Device(), k.now().UnixMilli())
	if err != nil {
		return session, err
	} else if !found {
		return session, errExpired
	}
	err = k.db.Write(
		store.SQL(`UPDATE passkey_challenges SET device = device WHERE challenge = $1`, challenge), // so that two nodes take turns
		store.Unless(`NOT EXISTS (SELECT 1 FROM passkey_challenges WHERE challenge = $1)`, challenge),
		store.SQL(`DELETE FROM passkey_challenges WHERE challenge = $1`, challenge))
	if errors.Is(err, store.ErrConflict) {
		return session, errExpired
	} else if err != nil {
		return session, err
	}
	err = json.Unmarshal([]byte(encoded), &session)
	return session, err
}
