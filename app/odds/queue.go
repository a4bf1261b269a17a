package odds

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"tenthousand/engine/rules"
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
	// Whatever waits for a table asks again every few seconds. A job that nobody
	// has asked about is paused, in case they come back, and then dropped.
	pauseAfter = 10 * time.Second
	dropAfter  = 2 * time.Minute
)

type job struct {
	key      rules.Set // from [rules.Set.ForOdds]
	ruleSet  rules.Set
	effort   int
	priority Priority
	pinned   bool // it is solved even if nobody asks again
	asked    time.Time
	done     float64
	cancel   context.CancelFunc // set once its solve has begun
}

func (j *job) unwantedFor(period time.Duration) bool {
	return !j.pinned && time.Since(j.asked) > period
}

// effort is roughly proportional to the time of a solve: the pairs of scores,
// by the length of a turn, by the number of sweeps.
func effort(ruleSet rules.Set) int {
	const forcedRows, ownRows, wipeSweeps = 160, 400, 5
	scores := ruleSet.Target / rules.Step
	rows, sweeps := scores/2, 1
	if ruleSet.HasLastTurn(true) && (ruleSet.RollHotDice || ruleSet.Prove || ruleSet.NoScore > 0) {
		rows += forcedRows
	}
	if ruleSet.HasLastTurn(true) && !ruleSet.Own.None() { // which make busts rarer, and turns longer
		rows += ownRows
	}
	if ruleSet.Ending == rules.EqualTurns && !ruleSet.Exact {
		sweeps *= 2
	}
	if ruleSet.TwosWipe {
		sweeps *= wipeSweeps
	}
	return scores * scores * rows * sweeps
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

func quickestFirst(a, b *job) int { return cmp.Or(a.effort-b.effort, int(b.priority-a.priority)) }

// add reports whether the rules are now queued. Admit is asked only when that
// would start new work; without it the job is pinned.
func (q *queue) add(ruleSet rules.Set, priority Priority, admit func() error) (bool, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	key := ruleSet.ForOdds()
	j := q.find(key)
	if j == nil {
		j = &job{key: key, ruleSet: ruleSet, effort: effort(ruleSet), priority: priority}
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
			next = first
			solving, next.cancel = context.WithCancel(ctx)
		}
		return next != nil
	})
	return next, solving
}

// report notes how far a job has got, and returns when it may go on.
func (q *queue) report(ctx context.Context, j *job, done float64) {
	q.await(ctx, func(first *job) bool {
		j.done = done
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
