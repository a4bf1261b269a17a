package projection

import (
	"context"
	"database/sql"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
)

// How long a table waits.
const (
	waitingTime   = 24 * time.Hour
	untouchedTime = 30 * 24 * time.Hour
)

// MoveTime is how long the mover has for this move, or 0 where no clock runs.
func MoveTime(s engine.State) time.Duration {
	if s.Status != engine.Playing || s.Setup.Clock == 0 || s.Mover().Kind.Computer() {
		return 0
	}
	allowed := time.Duration(s.Setup.Clock) * time.Second
	if s.Turn.Number == 1 && s.Turn.Throws == 0 {
		return max(allowed, engine.FirstMoveClock*time.Second)
	}
	return allowed
}

// Due is when a computer or a clock next acts on g, or zero once it is over.
func (g Game) Due(pace time.Duration) time.Time {
	switch {
	case g.Status == engine.Over:
		return time.Time{}
	case g.Status == engine.Waiting:
		return g.CreatedAt.Add(waitingTime)
	case g.Mover().Kind.Computer():
		return g.Since.Add(pace).Truncate(time.Millisecond)
	case g.Setup.Daily != "":
		return g.Setup.Daily.Closes()
	case g.Setup.Clock > 0:
		return g.Since.Add(MoveTime(g.State))
	}
	return g.UpdatedAt.Add(untouchedTime)
}

// idle reports whether all that can fall due is the game's closing, which nobody is waiting for.
func (g Game) idle() bool {
	return g.Status != engine.Playing || !g.Mover().Kind.Computer() && MoveTime(g.State) == 0
}

// Appointment is a game's stored due time, as of a version.
type Appointment struct {
	Game    engine.GameID `db:"id"`
	Version int           `db:"version"`
	Millis  int64         `db:"due_at"`
}

// At is the due time.
func (a Appointment) At() time.Time { return time.UnixMilli(a.Millis) }

// Appointments lists up to limit games that are due by a time, the earliest first.
func Appointments(ctx context.Context, s *events.Store, by time.Time, limit int) ([]Appointment, error) {
	return events.Select[Appointment](ctx, s,
		`SELECT id, version, due_at FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $2`, by.UnixMilli(), limit)
}

// DueInPlay is [Appointments] for computers and clocks alone, so that no crowd of idle games hides them.
func DueInPlay(ctx context.Context, s *events.Store, by time.Time, limit int) ([]Appointment, error) {
	return events.Select[Appointment](ctx, s,
		`SELECT id, version, due_at FROM games WHERE due_at <= $1 AND NOT idle ORDER BY due_at LIMIT $2`, by.UnixMilli(), limit)
}

// DueToClose is [Appointments] for the rest: Dailies, waiting rooms and games that were walked away from.
func DueToClose(ctx context.Context, s *events.Store, by time.Time, limit int) ([]Appointment, error) {
	return events.Select[Appointment](ctx, s,
		`SELECT id, version, due_at FROM games WHERE due_at <= $1 AND idle ORDER BY due_at LIMIT $2`, by.UnixMilli(), limit)
}

// AppointmentOf returns one game's due time, if it has one.
func AppointmentOf(ctx context.Context, s *events.Store, game engine.GameID) (Appointment, bool, error) {
	return events.Find[Appointment](ctx, s, `SELECT id, version, due_at FROM games WHERE id = $1 AND due_at IS NOT NULL`, game)
}

// Postpone moves an appointment, unless the game has moved on or another node has done so.
func (a Appointment) Postpone(until time.Time) events.Statement {
	return events.SQL(`UPDATE games SET due_at = $1 WHERE id = $2 AND version = $3 AND due_at = $4`,
		until.UnixMilli(), string(a.Game), a.Version, a.Millis)
}

func dueMillis(due time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: due.UnixMilli(), Valid: !due.IsZero()}
}
