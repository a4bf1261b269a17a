package projection

import (
	"context"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
)

// Deprecated: use [Deadline].
type Appointment = Deadline

// Deprecated: use [DueInPlay] and [DueToClose].
func Appointments(ctx context.Context, s *events.Store, by time.Time, limit int) ([]Deadline, error) {
	return dueBy(ctx, s, `TRUE`, by, limit)
}

// Deprecated: use [DeadlineOf].
func AppointmentOf(ctx context.Context, s *events.Store, game engine.GameID) (Deadline, bool, error) {
	return DeadlineOf(ctx, s, game)
}

// Deprecated: use [engine.State.MoveTime].
func MoveTime(s engine.State) time.Duration { return s.MoveTime() }

// Deprecated: use [UnattendedGames].
func Unattended(ctx context.Context, s *events.Store) (int, error) {
	games, err := UnattendedGames(ctx, s)
	return len(games), err
}

// Deprecated: use [RematchListing].
func RematchOf(ctx context.Context, s *events.Store, game engine.GameID) (engine.GameID, error) {
	next, err := RematchListing(ctx, s, game)
	return next.ID, err
}

// Deprecated: use [UnrankedAttempt] and [Field.Rank].
func AttemptOf(ctx context.Context, s *events.Store, day engine.Day, player engine.PlayerID) (Attempt, bool, error) {
	a, finished, err := UnrankedAttempt(ctx, s, day, player)
	if finished {
		var f Field
		f, err = FieldOf(ctx, s, day)
		a.Rank = f.Rank(a)
	}
	return a, a.Game != "", err
}

// Deprecated: use [FieldOf].
func Spread(ctx context.Context, s *events.Store, day engine.Day) ([]Tally, error) {
	f, err := FieldOf(ctx, s, day)
	return f.Spread, err
}
