// Package odds puts the solver to work in a server: it keeps solved tables,
// solves missing ones in the background, and remembers reviews of games.
package odds

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/events"
)

const (
	tablesInMemory = 16
	tablesStored   = 64 // the presets are the last to go
)

// Tables are the solved rule sets. Nobody ever waits for one: a table that is
// not ready is nil, and joins the queue.
type Tables struct {
	store  *events.Store
	solved *lru.Cache[string, *solver.Table]
	queue  *queue
}

// NewTables keeps tables in a store. They are solved only while [Tables.Run] runs.
func NewTables(store *events.Store) *Tables {
	solved, _ := lru.New[string, *solver.Table](tablesInMemory) // fails only on a size below 1
	return &Tables{store: store, solved: solved, queue: newQueue()}
}

// Progress says how a table that is not ready is coming on.
type Progress struct {
	Queued bool    // false if nobody has asked for it, or the queue is full
	Done   float64 // from 0, while it waits its turn, to 1
}

// Peek returns the table for these rules if it has been solved, and asks for nothing.
func (t *Tables) Peek(ctx context.Context, rules engine.Rules) (*solver.Table, Progress) {
	key := solver.Key(rules)
	if table, ok := t.solved.Get(key); ok {
		return table, Progress{}
	}
	if progress := t.queue.progress(key); progress.Queued {
		return nil, progress
	}
	return t.load(ctx, rules), Progress{}
}

// Get is [Tables.Peek], and queues a table that is missing.
func (t *Tables) Get(ctx context.Context, rules engine.Rules, why Priority) (*solver.Table, Progress) {
	table, progress := t.Peek(ctx, rules)
	if table == nil {
		progress.Queued = t.queue.add(rules, why)
	}
	return table, progress
}

// SolvePresets queues the presets that the store does not have yet.
func (t *Tables) SolvePresets(ctx context.Context) {
	for _, preset := range engine.Presets() {
		t.Get(ctx, preset.Rules, forPreset)
	}
}

// Run solves what is queued, one rule set at a time, until ctx ends.
func (t *Tables) Run(ctx context.Context, log *slog.Logger) {
	for {
		next, solving := t.queue.take(ctx)
		if next == nil {
			return
		}
		began := time.Now()
		err := t.solve(solving, next)
		displaced := errors.Is(err, context.Canceled)
		t.queue.release(next, displaced)
		if err == nil {
			log.Info("odds are ready", "rules", next.rules.String(), "seconds", time.Since(began).Round(time.Millisecond).Seconds())
		} else if !displaced {
			log.Error("odds could not be solved or stored", "rules", next.rules.String(), "error", err)
		}
	}
}

func (t *Tables) solve(ctx context.Context, j *job) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	if t.load(ctx, j.rules) != nil {
		return nil // another node got there first
	}
	table, err := solver.Solve(ctx, j.rules, solver.Options{
		Workers:  max(1, runtime.GOMAXPROCS(0)-1), // one core is left for moves
		Progress: func(done float64) { t.queue.report(j, done) },
	})
	if err != nil {
		return err
	}
	t.solved.Add(j.key, table)
	return t.save(j, table)
}
