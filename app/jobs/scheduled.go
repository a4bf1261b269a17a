package jobs

import (
	"context"
	"log/slog"
	"time"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// scheduledAtOnce is high because such a job mostly waits for another host.
const scheduledAtOnce = 64

// Scheduled is a kind of job that concerns a game still in play, or waits for a time. Its key is a game or a player,
// which has at most one of a kind waiting.
type Scheduled[Key ~string] struct{ worker }

// NotBefore is a failure that is not worth trying again until a time. It counts as any other does.
type NotBefore struct {
	Time  time.Time
	Cause error
}

func (e NotBefore) Error() string { return e.Cause.Error() }
func (e NotBefore) Unwrap() error { return e.Cause }

// NewScheduled returns such a kind of job, whose times are by a clock.
func NewScheduled[Key ~string](db *store.DB, name string, now func() time.Time) *Scheduled[Key] {
	return &Scheduled[Key]{worker{Kind: Kind{Name: name}, db: db, now: now}}
}

// Add queues a job to be run now.
func (s *Scheduled[Key]) Add(key Key) store.Statement { return s.add(engine.GameID(key)) }

// Dropping is SQL that ends the job whose key is $1.
func (s *Scheduled[Key]) Dropping() string {
	return `DELETE FROM jobs WHERE kind = '` + s.Name + `' AND game = $1`
}

// AddSelected queues the jobs of the games that a query selects, in which $3 is a player and $2 is now.
func (s *Scheduled[Key]) AddSelected(query string, player engine.PlayerID) store.Statement {
	return store.SQL(`INSERT INTO jobs (kind, run_at, game) SELECT CAST($1 AS TEXT), CAST($2 AS BIGINT), game FROM (`+query+`) selected WHERE TRUE
		ON CONFLICT (kind, game) DO UPDATE SET run_at = $2, failures = 0`, s.Name, s.now().UnixMilli(), string(player))
}

// AddIf queues a job to be run now, where a condition holds in which $4 is a player.
func (s *Scheduled[Key]) AddIf(key Key, condition string, player engine.PlayerID) store.Statement {
	return store.SQL(`INSERT INTO jobs (kind, game, run_at) SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), CAST($3 AS BIGINT) WHERE `+condition+`
		ON CONFLICT (kind, game) DO UPDATE SET run_at = $3, failures = 0`, s.Name, string(key), s.now().UnixMilli(), string(player))
}

// Run does the jobs until ctx ends. Each returns when it wants to be run again, or zero; one that fails is tried again by then.
func (s *Scheduled[Key]) Run(ctx context.Context, log *slog.Logger, do func(context.Context, Key) (again time.Time, err error)) {
	s.scheduled = func(ctx context.Context, key engine.GameID) (time.Time, error) { return do(ctx, Key(key)) }
	s.running.SetLimit(scheduledAtOnce)
	s.work(ctx, log)
}
