package odds

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Priority says what a table is wanted for. Of rule sets that are as quick to
// solve, the higher is solved first.
type Priority int

// The reasons to solve a table.
const (
	ForQuestion Priority = iota // /odds, or the review of a game that is over
	forPreset
	ForGame // one that is being played
)

const (
	longestQueue = 16
	// bytesBegun bounds the memory of the solves that have begun, paused or not. The largest takes nearly all of it.
	bytesBegun = 200 << 20
	// Whatever waits for a table asks again every few seconds. A job that nobody
	// has asked about is paused, in case they come back, and then dropped.
	pauseAfter = 10 * time.Second
	dropAfter  = 2 * time.Minute
)

type job struct {
	key      rules.Set // from [rules.Set.ForOdds]
	ruleSet  rules.Set
	needs    solver.Needs
	worked   time.Duration
	resumed  time.Time // when it last went on
	priority Priority
	pinned   bool // it is solved even if nobody asks again
	asked    time.Time
	done     float64
	cancel   context.CancelFunc // set once its solve has begun
}

func (j *job) unwantedFor(period time.Duration) bool {
	return !j.pinned && time.Since(j.asked) > period
}

// effort orders the jobs. Where penalties take as much as banks bring, a solve needs many more
// sweeps than was foreseen. So one that runs far over its time falls back behind others.
func (j *job) effort() int {
	const leeway = 5
	return max(j.needs.Work, int(j.worked.Seconds()*solver.RowsASecond/leeway))
}

// queue holds the jobs, the quickest first. Only the first that is still
// wanted is worked on: any other that has begun waits, and loses nothing.
type queue struct {
	mu      sync.Mutex
	jobs    []*job
	changed chan struct{} // closed and replaced when another job may be first
}

func newQueue() *queue { return &queue{changed: make(chan struct{})} }

func (q *queue) find(key rules.Set) *job {
	if i := slices.IndexFunc(q.jobs, func(j *job) bool { return j.key == key }); i >= 0 {
		return q.jobs[i]
	}
	return nil
}

func (q *queue) announce() {
	close(q.changed)
	q.changed = make(chan struct{})
}

func quickestFirst(a, b *job) int { return cmp.Or(a.effort()-b.effort(), int(b.priority-a.priority)) }

// add reports whether the rules are now queued. Admit is asked only when that
// would start new work; without it the job is pinned.
func (q *queue) add(ruleSet rules.Set, priority Priority, admit func() error) (bool, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	key := ruleSet.ForOdds()
	j := q.find(key)
	if j == nil {
		j = &job{key: key, ruleSet: ruleSet, needs: solver.NeedsOf(ruleSet), priority: priority}
		out, room := q.roomFor(j)
		if !room {
			return false, nil
		}
		if admit != nil {
			if err := admit(); err != nil {
				return false, err
			}
		}
		q.drop(func(other *job) bool { return other == out })
		q.jobs = append(q.jobs, j)
	}
	j.priority, j.pinned, j.asked = max(j.priority, priority), j.pinned || admit == nil, time.Now()
	slices.SortStableFunc(q.jobs, quickestFirst)
	q.announce()
	return true, nil
}

// roomFor names the job that a full queue would give up for j: the slowest that is paused, or else the slowest of all.
func (q *queue) roomFor(j *job) (out *job, room bool) {
	if len(q.jobs) < longestQueue {
		return nil, true
	}
	for _, other := range slices.Backward(q.jobs) {
		if other.unwantedFor(pauseAfter) {
			return other, true
		}
	}
	slowest := q.jobs[len(q.jobs)-1]
	return slowest, quickestFirst(j, slowest) < 0
}

func (q *queue) drop(which func(*job) bool) {
	q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool {
		dropped := which(j)
		if dropped && j.cancel != nil {
			j.cancel()
		}
		return dropped
	})
}

// await calls ready with the job that is first, or nil, until it says true or ctx ends.
func (q *queue) await(ctx context.Context, ready func(first *job) bool) {
	for ctx.Err() == nil {
		q.mu.Lock()
		q.drop(func(j *job) bool { return j.unwantedFor(dropAfter) })
		var first *job
		if i := slices.IndexFunc(q.jobs, func(j *job) bool { return !j.unwantedFor(pauseAfter) }); i >= 0 {
			first = q.jobs[i]
		}
		over, changed := ready(first), q.changed
		q.mu.Unlock()
		if over {
			return
		}
		select {
		case <-changed:
		case <-time.After(time.Second): // jobs also lapse, and are asked about again
		case <-ctx.Done():
		}
	}
}

// take waits until the first job is one that has not begun, and returns it
// with the context to solve it under. The job is nil once ctx has ended.
func (q *queue) take(ctx context.Context) (next *job, solving context.Context) {
	q.await(ctx, func(first *job) bool {
		if first != nil && first.cancel == nil {
			next, first.resumed = first, time.Now()
			q.freeMemoryFor(next)
			solving, next.cancel = context.WithCancel(ctx)
		}
		return next != nil
	})
	return next, solving
}

// freeMemoryFor sends paused solves back to their start, the slowest first, until there is room for another.
func (q *queue) freeMemoryFor(next *job) {
	held := next.needs.Bytes
	for i, j := range q.jobs {
		switch {
		case j.cancel == nil:
		case held+j.needs.Bytes <= bytesBegun:
			held += j.needs.Bytes
		default:
			j.cancel()
			again := *j // the solve that ends takes j out of the queue
			again.cancel, again.done = nil, 0
			q.jobs[i] = &again
		}
	}
}

// report notes how far a job has got, and returns when it may go on.
func (q *queue) report(ctx context.Context, j *job, done float64) {
	q.mu.Lock()
	j.done, j.worked = done, j.worked+time.Since(j.resumed)
	slices.SortStableFunc(q.jobs, quickestFirst)
	q.mu.Unlock()
	q.await(ctx, func(first *job) bool {
		j.resumed = time.Now()
		return first == j || done == 1
	})
}

func (q *queue) finish(j *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.drop(func(other *job) bool { return other == j })
	q.announce()
}

// progress also notes that the job is still wanted.
func (q *queue) progress(key rules.Set) Progress {
	q.mu.Lock()
	defer q.mu.Unlock()
	j := q.find(key)
	if j == nil {
		return Progress{}
	}
	j.asked = time.Now()
	return Progress{Queued: true, Done: j.done}
}
