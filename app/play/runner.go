package play

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

const (
	// lookEvery is how often the runner asks the store what is due.
	lookEvery = 250 * time.Millisecond
	// courtesy is how long a due game is left to the node that moved it last,
	// so that nodes do not race for every step of every computer.
	courtesy = time.Second
	// serverAway is how overdue a move's deadline must be to show that no node was there to enforce it.
	serverAway = 5 * time.Second
	// retryBroken is how long a game that cannot be played is left alone.
	retryBroken = 10 * time.Minute

	mostAppointments = 1024
	mostAtOnce       = 64
)

// Run moves the computers and enforces the clocks until ctx ends. What is due
// is read from the store, so any node can act and a restart strands no game.
func (p *Games) Run(ctx context.Context, log *slog.Logger) {
	healthy := true
	for ctx.Err() == nil {
		wait, err := p.keepAppointments(ctx, log)
		if err != nil && healthy && ctx.Err() == nil {
			log.Error("computers and clocks are waiting for the store", "error", err)
		}
		healthy = err == nil
		select {
		case <-ctx.Done():
		case <-p.soon:
		case <-time.After(wait):
		}
	}
}

// expect wakes the runner if something falls due before it would next look.
func (p *Games) expect(due time.Time) {
	if !due.IsZero() && due.Sub(p.now()) < lookEvery {
		select {
		case p.soon <- struct{}{}:
		default:
		}
	}
}

// keepAppointments acts on every game that is due, and says how long to wait.
func (p *Games) keepAppointments(ctx context.Context, log *slog.Logger) (time.Duration, error) {
	now := p.now()
	next := now.Add(lookEvery)
	appointments, err := projection.Appointments(ctx, p.config.Store, next, mostAppointments)
	if err != nil {
		return lookEvery, err
	}
	var acting errgroup.Group
	acting.SetLimit(mostAtOnce)
	for _, a := range appointments {
		if a.At().After(now) {
			next = a.At()
			break
		}
		if g, _ := p.cached(a.Game); g.ours && g.Version == a.Version || now.Sub(a.At()) >= courtesy {
			acting.Go(func() error { return p.keepOrShelve(ctx, a, log) })
		}
	}
	if err := acting.Wait(); err != nil {
		return lookEvery, err
	}
	return next.Sub(p.now()), nil
}

// keepOrShelve puts off a game that cannot be played, so that it holds up no other.
func (p *Games) keepOrShelve(ctx context.Context, a projection.Appointment, log *slog.Logger) error {
	err := p.keep(ctx, a)
	if err == nil || errors.Is(err, events.ErrUnavailable) {
		return err
	}
	log.Error("a game cannot go on", "game", a.Game, "error", err)
	return p.config.Store.Write(a.Postpone(p.now().Add(retryBroken)))
}

func (p *Games) keep(ctx context.Context, a projection.Appointment) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	var afresh time.Duration
	g, err := p.do(ctx, a.Game, func(g Game) (engine.Command, error) {
		afresh = 0
		switch allowed := projection.MoveTime(g.State); {
		case g.Version != a.Version || g.Status == engine.Over:
			return nil, nil
		case p.lapsed(g):
			return engine.CloseDay{}, nil
		case g.computerMoves():
			return p.ComputerChoice(ctx, g.State).Command(g.Turn.Seat), nil
		case allowed > 0 && p.now().Sub(a.At()) > serverAway:
			afresh = allowed
			return nil, nil
		case allowed > 0:
			return engine.TimeOut{Seat: g.Turn.Seat}, nil
		case p.now().Before(g.Due): // it was shelved, and has been mended since
			afresh = g.Due.Sub(p.now())
			return nil, nil
		}
		return engine.Abandon{}, nil
	})
	if err != nil || afresh == 0 {
		return err
	}
	if err := p.config.Store.Write(a.Postpone(p.now().Add(afresh))); err != nil {
		return err
	}
	p.Refresh(ctx, g.ID)
	return nil
}
