package tournament

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/play"
	"tenthousand/engine"
)

const tablesAtOnce = 32

// Run rings bells and begins rounds until ctx ends. Every change to a tournament queues its job, which goes by the
// tournament as it then stands. So any node can act, and one that dies halfway leaves the rest to another.
func (ts *Tournaments) Run(ctx context.Context, log *slog.Logger) { ts.news.job.Run(ctx, log, ts.tend) }

// thenTend saves a command that has been stored the wait for its job, which makes up for any failure here.
func (ts *Tournaments) thenTend(ctx context.Context, id ID, err error) error {
	if err == nil {
		_, _ = ts.tend(ctx, id)
	}
	return err
}

// tend does what is due, and says when more will be.
func (ts *Tournaments) tend(ctx context.Context, id ID) (again time.Time, err error) {
	t, err := ts.Get(ctx, id)
	if err != nil {
		return again, err
	}
	now := ts.games.Now()
	for _, round := range t.Rounds {
		open := slices.DeleteFunc(slices.Clone(round.Tables), func(table Table) bool { return !table.Open() })
		if t.Plan.Online() {
			err = errors.Join(err, ts.unseatWithdrawn(ctx, open))
		}
		switch {
		case round.Rung(now):
			err = errors.Join(err, ts.atTables(ctx, slices.DeleteFunc(open, func(table Table) bool { return table.TimeCalled }), callTime))
		case len(open) > 0 && !round.BellAt.IsZero() && (again.IsZero() || round.BellAt.Before(again)):
			again = round.BellAt
		}
	}
	if at, automatic := t.NextRoundAt(); automatic && at.After(now) {
		again = at
	} else if automatic {
		err = errors.Join(err, ts.do(ctx, id, func(t *Tournament) (change, error) {
			if at, automatic := t.NextRoundAt(); !automatic || at.After(now) {
				return change{}, nil
			}
			return ts.nextRound(ctx, t)
		}))
	}
	return again, err
}

func callTime(g play.Game) (engine.Command, error) {
	if g.Status == engine.Over {
		return nil, nil
	}
	return engine.CallTime{}, nil
}

// unseatWithdrawn is not for a hall, where someone who has said that they are going may well finish their game.
func (ts *Tournaments) unseatWithdrawn(ctx context.Context, open []Table) (err error) {
	for _, table := range open {
		for i, seat := range table.Seats {
			if !seat.Withdrawn || seat.Out {
				continue
			}
			err = errors.Join(err, ts.atTables(ctx, []Table{table}, func(g play.Game) (engine.Command, error) {
				if g.Status == engine.Over || g.Players[i].Resigned {
					return nil, nil
				}
				return engine.Resign{Seat: engine.Seat(i)}, nil
			}))
		}
	}
	return err
}

// atTables does an action at each of some tables, also if one fails.
func (ts *Tournaments) atTables(ctx context.Context, tables []Table, action play.Action) error {
	var acting errgroup.Group
	acting.SetLimit(tablesAtOnce)
	for _, table := range tables {
		acting.Go(func() error {
			_, err := ts.games.Do(ctx, table.Game, action)
			return err
		})
	}
	return acting.Wait()
}
