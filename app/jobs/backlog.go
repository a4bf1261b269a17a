package jobs

import (
	"context"
	"slices"
	"time"

	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Backlog is the jobs of one kind that are due or have failed. One that only waits for its time is not among them.
type Backlog struct {
	Kind    string
	Waiting int
	Age     time.Duration // how long the oldest has been due
}

// Backlog measures each of the queue's kinds and any other that has a job, and counts the games that [Queue.fill] has yet to reach.
func (q *Queue) Backlog(ctx context.Context, now time.Time) (all []Backlog, behind int, err error) {
	all, err = store.Select[Backlog](ctx, q.db, `
		SELECT kind, COUNT(CASE WHEN run_at <= $1 OR failures > 0 THEN 1 END) AS waiting, $1 - MIN(run_at) AS age FROM jobs GROUP BY kind`,
		now.UnixMilli())
	if err != nil {
		return nil, 0, err
	}
	for i := range all {
		all[i].Age = max(all[i].Age, 0) * time.Millisecond
	}
	for _, w := range q.workers {
		if !slices.ContainsFunc(all, func(b Backlog) bool { return b.Kind == w.Name }) {
			all = append(all, Backlog{Kind: w.Name})
		}
	}
	behind, err = projection.CountNotFollowedUp(ctx, q.db, q.generation)
	return all, behind, err
}
