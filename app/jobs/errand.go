package jobs

import (
	"context"
	"log/slog"
	"time"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// errandsAtOnce is high because an errand mostly waits for another host.
const errandsAtOnce = 64

// Errand is a kind of job that concerns a game still in play, or waits for a time. A game has at most one of a kind waiting.
type Errand struct{ worker }

// NotBefore is a failure that is not worth trying again until a time. It counts as any other does.
type NotBefore struct {
	Time  time.Time
	Cause error
}

func (e NotBefore) Error() string { return e.Cause.Error() }
func (e NotBefore) Unwrap() error { return e.Cause }

// NewErrand returns a kind of errand, whose times are by a clock.
func NewErrand(db *store.DB, name string, now func() time.Time) *Errand {
	return &Errand{worker{Kind: Kind{Name: name}, db: db, now: now}}
}

// Add queues a game's errand to be run now.
func (e *Errand) Add(game engine.GameID) store.Statement { return e.add(game) }

// AddIf queues a game's errand to be run now, where a condition holds in which $4 is a player.
func (e *Errand) AddIf(game engine.GameID, condition string, player engine.PlayerID) store.Statement {
	return store.SQL(`INSERT INTO jobs (kind, game, run_at) SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), CAST($3 AS BIGINT) WHERE `+condition+`
		ON CONFLICT (kind, game) DO UPDATE SET run_at = $3, failures = 0`, e.Name, string(game), e.now().UnixMilli(), string(player))
}

// Run does errands until ctx ends. Each returns when it wants to be run again, or zero; one that fails is tried again by then.
func (e *Errand) Run(ctx context.Context, log *slog.Logger, do func(context.Context, engine.GameID) (again time.Time, err error)) {
	e.errand = do
	e.running.SetLimit(errandsAtOnce)
	e.work(ctx, log)
}
