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

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/app/memo"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	tablesInMemory = 16
	tablesStored   = 64 // the presets are the last to go
)

// Tables are the solved rule sets. Nobody ever waits for one: a table that is
// not ready is nil, and joins the queue.
type Tables struct {
	db       *store.DB
	solved   *lru.Cache[rules.Set, *solver.Table] // by [rules.Set.ForOdds]
	sheets   *memo.Cache[rules.Set, *review.Sheet]
	reviews  *memo.Cache[projection.Head, *review.Review]
	prepared *memo.Cache[solver.Game, *solver.Odds]
	queue    *queue
	missed   chan rules.Set // that were not in memory when a table was drawn
}

// NewTables keeps tables in a store. They are solved only while [Tables.Run] runs.
func NewTables(db *store.DB) *Tables {
	solved, _ := lru.New[rules.Set, *solver.Table](tablesInMemory) // fails only on a size below 1
	return &Tables{
		db: db, solved: solved, sheets: memo.New[rules.Set, *review.Sheet](sheetsInMemory),
		reviews: memo.New[projection.Head, *review.Review](eventsReviewed), queue: newQueue(),
		prepared: memo.New[solver.Game, *solver.Odds](tablesInMemory), missed: make(chan rules.Set, 64),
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
	key := ruleSet.ForOdds()
	if table, ok := t.solved.Get(key); ok {
		return table, Progress{}
	}
	if progress := t.queue.progress(key); progress.Queued {
		return nil, progress
	}
	return t.load(ctx, ruleSet), Progress{}
}

// Get is [Tables.Peek], and queues a table that is missing.
func (t *Tables) Get(ctx context.Context, ruleSet rules.Set, why Priority) (*solver.Table, Progress) {
	table, progress, _ := t.ask(ctx, ruleSet, why, nil) // a refusal leaves the table nil
	return table, progress
}

// ask is [Tables.Get] for a visitor. Admit is called only if new work is about
// to be queued, and may refuse it. The work goes on only while someone keeps
// asking. The presets are few and serve everyone, so they are free of both.
// Rules that have no exact odds get the error of [solver.Check].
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

// inMemory is [Tables.inPlay] for drawing a table, which never waits for the
// store. What is missing is looked for in the background.
func (t *Tables) inMemory(ruleSet rules.Set) *solver.Table {
	table, ok := t.solved.Get(ruleSet.ForOdds())
	if !ok {
		select {
		case t.missed <- ruleSet:
		default: // whoever waits for it asks again
		}
	}
	return table
}

func (t *Tables) fetchMissed(ctx context.Context) {
	for {
		select {
		case ruleSet := <-t.missed:
			t.inPlay(ctx, ruleSet)
		case <-ctx.Done():
			return
		}
	}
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

func isPreset(ruleSet rules.Set) bool {
	key := ruleSet.ForOdds()
	playsAlike := func(p rules.Preset) bool { return p.Rules.ForOdds() == key }
	return solver.Check(ruleSet) == nil && slices.ContainsFunc(rules.Presets(), playsAlike)
}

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
	t.solved.Add(j.key, table)
	return t.save(j, table)
}
