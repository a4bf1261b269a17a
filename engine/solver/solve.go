package solver

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// Options tune a solve. They never change its result.
type Options struct {
	// Workers is the number of cores to use; 0 for all.
	Workers int
	// Progress, if set, is called on Solve's goroutine with a share that rises to 1.
	// No work is done until it returns.
	Progress func(done float64)
}

// Solve works out a whole game of two, or returns the error of [Check] or of ctx.
func Solve(ctx context.Context, ruleSet rules.Set, options Options) (*Table, error) {
	table, err := newTable(ruleSet)
	if err != nil {
		return nil, err
	}
	if options.Workers < 1 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	if err := table.chances.solve(ctx, newCrew(table.model, options.Workers), options.Progress); err != nil {
		return nil, err
	}
	options.Progress(1)
	return table, nil
}

// crew shares out the work of a solve.
type crew struct{ desks []desk }

// desk is one worker's plans: by the player, and the other's run of busts.
type desk [2][rules.BustsToPenalty]*turn.Plan

func newCrew(model *turn.Model, workers int) *crew {
	c := &crew{make([]desk, workers)}
	for i := range c.desks {
		for player := range c.desks[i] {
			for busts := range rules.BustsToPenalty {
				c.desks[i][player][busts] = model.NewPlan()
			}
		}
	}
	return c
}

// each does the tasks from 0 to below n, which are independent.
func (c *crew) each(ctx context.Context, n int, do func(d *desk, task int)) error {
	var (
		taken   atomic.Int64
		running sync.WaitGroup
	)
	faults := make([]error, len(c.desks))
	for i := range c.desks {
		running.Go(func() {
			// No caller can recover from a panic on this goroutine.
			defer func() {
				if fault := recover(); fault != nil {
					faults[i] = fmt.Errorf("the solver panicked: %v\n%s", fault, debug.Stack())
				}
			}()
			for ctx.Err() == nil {
				task := int(taken.Add(1)) - 1
				if task >= n {
					return
				}
				do(&c.desks[i], task)
			}
		})
	}
	running.Wait()
	return cmp.Or(cmp.Or(faults...), ctx.Err())
}
