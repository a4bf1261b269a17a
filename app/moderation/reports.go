package moderation

import (
	"context"
	"errors"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// The reports that may wait at once, from one player and about one.
const (
	mostSent     = 50
	mostReceived = 100
)

const dropReports = `DELETE FROM reports WHERE player = $1`

// Report brings a player's names before the operator. Reporting them again only updates the report.
func (m *Moderator) Report(ctx context.Context, by, about engine.PlayerID) error {
	if by == about {
		return refusal.Error{Code: "not_yourself"}
	}
	reported, err := m.players.Profile(ctx, about)
	if err != nil || reported.Banned { // whose names are hidden already
		return err
	}
	received, _, err := store.Find[int](ctx, m.db, `SELECT COUNT(*) FROM reports WHERE player = $1`, about)
	if err != nil || received >= mostReceived { // one more would tell the operator nothing
		return err
	}
	err = m.db.Write(append(player.LockBoth(by, about),
		store.Unless(`(SELECT COUNT(*) FROM reports WHERE reporter = $1 AND player <> $2) >= $3`, string(by), string(about), mostSent),
		store.SQL(`INSERT INTO reports (player, reporter, name, reported_at)
			SELECT id, CAST($2 AS TEXT), name, CAST($3 AS BIGINT) FROM `+player.Current+` p WHERE id = $1 AND NOT `+player.Former("$2")+`
			ON CONFLICT (player, reporter) DO UPDATE SET name = excluded.name, reported_at = $3`,
			string(about), string(by), m.now().UnixMilli()))...)
	if errors.Is(err, store.ErrConflict) {
		return refusal.Error{Code: "too_many_reports_waiting", Most: mostSent}
	}
	return err
}

// HasReported reports whether one player's report about another still waits.
func (m *Moderator) HasReported(ctx context.Context, by, about engine.PlayerID) (bool, error) {
	_, found, err := store.Find[int](ctx, m.db, `SELECT 1 FROM reports WHERE player = $1 AND reporter = $2`, about, by)
	return found, err
}

// Reported lists up to limit players about whom reports wait, the most reported first and then the longest waiting.
func (m *Moderator) Reported(ctx context.Context, limit int) ([]engine.PlayerID, error) {
	return store.Select[engine.PlayerID](ctx, m.db,
		`SELECT player FROM reports GROUP BY player ORDER BY COUNT(*) DESC, MIN(reported_at), player LIMIT $1`, limit)
}
