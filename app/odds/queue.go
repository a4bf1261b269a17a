package odds

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

// Priority says what a table is wanted for. The higher is solved first.
type Priority int

// The reasons to solve a table.
const (
	ForQuestion Priority = iota // /odds, or the review of a game that is over
	forPreset
	ForGame // one that is being played
)

const longestQueue = 16

type job struct {
	key      string
	rules    engine.Rules
	priority Priority
	done     float64
	cancel   context.CancelFunc // set while it is being solved
}

// queue holds the job being solved and those waiting, the most urgent first.
type queue struct {
	mu    sync.Mutex
	jobs  []*job
	added chan struct{}
}

func newQueue() *queue { return &queue{added: make(chan struct{}, 1)} }

func (q *queue) find(key string) *job {
	if i := slices.IndexFunc(q.jobs, func(j *job) bool { return j.key == key }); i >= 0 {
		return q.jobs[i]
	}
	return nil
}

// add reports whether the rules are now queued. A full queue drops its least
// urgent job, and a question being solved gives way to anything more urgent.
func (q *queue) add(rules engine.Rules, priority Priority) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	key := solver.Key(rules)
	if known := q.find(key); known != nil {
		known.priority = max(known.priority, priority)
	} else {
		q.jobs = append(q.jobs, &job{key: key, rules: rules, priority: priority})
	}
	slices.SortStableFunc(q.jobs, func(a, b *job) int { return cmp.Compare(b.priority, a.priority) })
	for _, j := range q.jobs {
		if j.cancel != nil && j.priority == ForQuestion && priority > ForQuestion {
			j.cancel()
		}
	}
	q.jobs = q.jobs[:min(len(q.jobs), longestQueue)]
	select {
	case q.added <- struct{}{}:
	default:
	}
	return q.find(key) != nil
}

// take waits for the most urgent job, and returns it with the context to solve
// it under. The job is nil once ctx has ended.
func (q *queue) take(ctx context.Context) (*job, context.Context) {
	for ctx.Err() == nil {
		q.mu.Lock()
		if len(q.jobs) > 0 {
			next := q.jobs[0]
			ctx, next.cancel = context.WithCancel(ctx)
			q.mu.Unlock()
			return next, ctx
		}
		q.mu.Unlock()
		select {
		case <-q.added:
		case <-ctx.Done():
		}
	}
	return nil, ctx
}

// release ends the work on a job, which keeps its place if it is to be done again.
func (q *queue) release(j *job, again bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	j.cancel()
	j.cancel, j.done = nil, 0
	if !again {
		q.jobs = slices.DeleteFunc(q.jobs, func(other *job) bool { return other == j })
	}
}

func (q *queue) report(j *job, done float64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	j.done = done
}

func (q *queue) progress(key string) Progress {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j := q.find(key); j != nil {
		return Progress{Queued: true, Done: j.done}
	}
	return Progress{}
}
