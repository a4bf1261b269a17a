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

// Solve works out a whole game, or returns the error of [Check] or of ctx.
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
	s := &solution{Table: table, hints: make([]hint, len(table.starts))}
	for range options.Workers {
		s.workers = append(s.workers, table.model.NewPlan())
	}
	if ruleSet.TwosWipe {
		err = s.sweepUntilWipesAgree(ctx, options.Progress)
	} else {
		err = s.sweep(ctx, options.Progress)
	}
	if err != nil {
		return nil, err
	}
	options.Progress(1)
	return table, nil
}

// solution is a table being filled.
type solution struct {
	*Table
	workers []*turn.Plan
	hints   []hint    // by standing
	wipes   []float64 // the chance assumed after a wipe, by wipeIndex; nil without twos_wipe
}

// sweep settles every pair of scores. A bank raises the sum of the scores, so
// pairs are taken from the highest sum down, and those of one sum are independent.
func (s *solution) sweep(ctx context.Context, progress func(float64)) error {
	highest := 2 * (s.scores - 1)
	// The work of a sum is its pairs times the length of their turns.
	work := func(sum int) float64 { return float64((min(sum, highest-sum) + 1) * (highest + 2 - sum)) }
	var done, total float64
	for sum := range highest + 1 {
		total += work(sum)
	}
	for sum := highest; sum >= 0; sum-- {
		if err := cmp.Or(s.settleSum(ctx, sum), ctx.Err()); err != nil {
			return err
		}
		done += work(sum)
		progress(done / total)
	}
	return nil
}

// settleSum shares out the pairs whose scores add up to this many steps.
func (s *solution) settleSum(ctx context.Context, sum int) error {
	first, last := max(0, sum-s.scores+1), min(sum, s.scores-1)
	if s.orders == 1 {
		last = sum / 2 // the rest are the same pairs, seen from the other seat
	}
	var (
		taken   atomic.Int64
		running sync.WaitGroup
	)
	faults := make([]error, len(s.workers))
	for i, plan := range s.workers {
		running.Go(func() {
			// No caller can recover from a panic on this goroutine.
			defer func() {
				if fault := recover(); fault != nil {
					faults[i] = fmt.Errorf("the solver panicked: %v\n%s", fault, debug.Stack())
				}
			}()
			for ctx.Err() == nil {
				mine := first + int(taken.Add(1)) - 1
				if mine > last {
					return
				}
				s.settle(plan, standing{0, mine * rules.Step, (sum - mine) * rules.Step})
			}
		})
	}
	running.Wait()
	return cmp.Or(faults...)
}
