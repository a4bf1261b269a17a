// Package odds puts the solver to work in a server: it keeps solved tables,
// solves missing ones in the background, and remembers reviews of games.
package odds

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"slices"
	"sync"
	"time"

	"tenthousand/app/memo"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/store"
)

// Tables are the odds that a node has. Nobody ever waits for a solve: a table that is not ready is nil, and joins the queue.
type Tables struct {
	db      *store.DB
	solved  *memo.Cache[rules.Set, *solver.Table] // by [rules.Set.ForOdds]; not those that are built in
	loading sync.Mutex                            // one is read from the store at a time
	queue   *queue
	missed  chan solver.Game // whose best odds were not in memory when a table was drawn

	presets, prepared *memo.Cache[solver.Game, *solver.Odds] // by [keyOf]
	preparing         sync.Mutex

	sheets  *memo.Cache[sheeted, *review.Sheet]
	reviews *memo.Cache[reviewed, *review.Review]
}

// NewTables keeps tables in a store. They are solved only while [Tables.Run] runs.
func NewTables(db *store.DB) *Tables {
	return &Tables{
		db: db, solved: memo.New[rules.Set, *solver.Table](bytesInMemory), queue: newQueue(), missed: make(chan solver.Game, 64),
		presets: memo.New[solver.Game, *solver.Odds](2 * len(presets)), prepared: memo.New[solver.Game, *solver.Odds](preparedBytes),
		sheets: memo.New[sheeted, *review.Sheet](sheetsInMemory), reviews: memo.New[reviewed, *review.Review](eventsReviewed),
	}
}

// Progress says how a table that is not ready is coming on.
type Progress struct {
	Queued bool    // false if nobody has asked for it, or the queue is full
	Done   float64 // from 0, while it waits its turn, to 1
}

// Peek returns the table for these rules if it has been solved. It starts no
// work, but keeps going any that [Tables.Ask] has started.
func (t *Tables) Peek(ctx context.Context, ruleSet rules.Set) (*solver.Table, Progress) {
	if table := t.inMemory(ruleSet); table != nil {
		return table, Progress{}
	}
	if progress := t.queue.progress(ruleSet.ForOdds()); progress.Queued {
		return nil, progress
	}
	return t.load(ctx, ruleSet), Progress{}
}

// Get is [Tables.Peek], and queues a table that is missing.
func (t *Tables) Get(ctx context.Context, ruleSet rules.Set, why Priority) (*solver.Table, Progress) {
	table, progress, _ := t.ask(ctx, ruleSet, why, nil) // a refusal leaves the table nil
	return table, progress
}

// ask is [Tables.Get] for a visitor, as in [Tables.Ask]. Rules that have no exact odds get the error of [solver.Check].
func (t *Tables) ask(ctx context.Context, ruleSet rules.Set, why Priority, admit func() error) (*solver.Table, Progress, error) {
	if err := solver.Check(ruleSet); err != nil {
		return nil, Progress{}, err
	}
	table, progress := t.Peek(ctx, ruleSet)
	if table != nil {
		return table, progress, nil
	}
	if isPreset(ruleSet) {
		admit = nil
	}
	queued, err := t.queue.add(ruleSet, why, admit)
	progress.Queued = queued
	return nil, progress, err
}

// inPlay is the table for a game being played, or nil. Nobody is there to be
// charged for it, so it starts no work except on a preset.
func (t *Tables) inPlay(ctx context.Context, ruleSet rules.Set) *solver.Table {
	table, progress := t.Peek(ctx, ruleSet)
	if table == nil && !progress.Queued && isPreset(ruleSet) {
		table, _ = t.Get(ctx, ruleSet, ForGame)
	}
	return table
}

// AwaitPreset returns a table once it is solved. It refuses other rules, so that no game can start a solve by ending.
func (t *Tables) AwaitPreset(ctx context.Context, ruleSet rules.Set) (*solver.Table, error) {
	if !isPreset(ruleSet) {
		return nil, fmt.Errorf("%s is not a preset", ruleSet)
	}
	for {
		if table, _ := t.Get(ctx, ruleSet, forPreset); table != nil {
			return table, nil
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-ctx.Done():
			return nil, fmt.Errorf("the odds of %s are not solved yet: %w", ruleSet, ctx.Err())
		}
	}
}

// presets are by [rules.Set.ForOdds].
var presets = func() (keys []rules.Set) {
	for _, preset := range rules.Presets() {
		keys = append(keys, preset.Rules.ForOdds())
	}
	return keys
}()

func isPreset(ruleSet rules.Set) bool { return slices.Contains(presets, ruleSet.ForOdds()) }

// solvedAhead is how many of the presets are solved before anyone needs them. More would slow a first start.
const solvedAhead = 5

// SolvePresets queues the most played presets, unless the store has them.
func (t *Tables) SolvePresets(ctx context.Context) {
	for _, preset := range rules.Presets()[:solvedAhead] {
		t.Get(ctx, preset.Rules, forPreset)
	}
}

// Run solves what is queued, one rule set at a time, until ctx ends.
func (t *Tables) Run(ctx context.Context, log *slog.Logger) {
	var begun sync.WaitGroup // of the solves, all but one are paused
	defer begun.Wait()
	begun.Go(func() { t.fetchMissed(ctx) })
	for {
		next, solving := t.queue.take(ctx)
		if next == nil {
			return
		}
		begun.Go(func() {
			defer t.queue.finish(next)
			began := time.Now()
			if err := t.solve(solving, next); err == nil {
				log.Info("odds are ready", "rules", next.ruleSet.String(), "seconds", time.Since(began).Round(time.Millisecond).Seconds())
			} else if !errors.Is(err, context.Canceled) {
				log.Error("odds could not be solved or stored", "rules", next.ruleSet.String(), "error", err)
			}
		})
	}
}

func (t *Tables) solve(ctx context.Context, j *job) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	if t.load(ctx, j.ruleSet) != nil {
		return nil // another node got there first
	}
	table, err := solver.Solve(ctx, j.ruleSet, solver.Options{
		Workers:  max(1, min(runtime.GOMAXPROCS(0), runtime.NumCPU())-1), // one core is left for moves
		Progress: func(done float64) { t.queue.report(ctx, j, done) },
	})
	if err != nil {
		return err
	}
	return t.keep(j.ruleSet, table)
}
