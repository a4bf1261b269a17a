package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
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

	// stalled is a gap between two looks which shows that the process was frozen, or its machine asleep.
	stalled = 3 * time.Second

	mostAppointments = 1024
	mostAtOnce       = 64
	// mostClosing leaves the store to moves when a whole day's games close together.
	mostClosing = 4
)

// Run moves the computers, enforces the clocks and closes idle games until ctx
// ends. What is due is read from the store, so any node can act and a restart
// strands no game.
func (p *Games) Run(ctx context.Context, log *slog.Logger) {
	var closing sync.WaitGroup
	defer closing.Wait()
	closing.Go(func() { p.closeIdleGames(ctx, log) })

	err := p.restartClocks(ctx, log)
	for looked := wallClock(); ctx.Err() == nil; {
		healthy := err == nil
		if !healthy || wallClock().Sub(looked) > stalled {
			p.uptime.broken.Store(true)
		}
		var resuming error
		if p.uptime.broken.Load() {
			resuming = p.resume(ctx, log)
		}
		looked = wallClock()
		var wait time.Duration
		wait, err = p.keepAppointments(ctx, log)
		if err = cmp.Or(resuming, err); err != nil && healthy && ctx.Err() == nil {
			log.Error("computers and clocks are waiting for the store", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-p.soon:
		case <-time.After(wait):
		}
	}
}

// wallClock goes on while the machine sleeps, unlike the monotonic one.
func wallClock() time.Time { return time.Now().Round(0) }

// resume ends an outage, if the store takes writes again.
func (p *Games) resume(ctx context.Context, log *slog.Logger) error {
	if err := p.config.Store.Ready(); err != nil {
		return err
	}
	p.uptime.restart(p.now())
	p.uptime.broken.Store(false)
	return p.restartClocks(ctx, log)
}

// restartClocks gives every move that was under way its whole time again, and
// stores that for all nodes. Any beyond the limit get it when they fall due.
func (p *Games) restartClocks(ctx context.Context, log *slog.Logger) error {
	running, err := projection.DueInPlay(ctx, p.config.Store, p.now().Add(engine.MaxClock*time.Second), mostAppointments)
	if err != nil {
		return err
	}
	return p.keepAll(ctx, running, mostAtOnce, log)
}

func (p *Games) closeIdleGames(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		// A failure is the store's, which the other loop reports.
		if due, err := projection.DueToClose(ctx, p.config.Store, p.now(), mostAppointments); err == nil {
			_ = p.keepAll(ctx, due, mostClosing, log)
		}
		select {
		case <-ctx.Done():
		case <-time.After(lookEvery):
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

// keepAppointments acts on every computer and clock that is due, and says how long to wait.
func (p *Games) keepAppointments(ctx context.Context, log *slog.Logger) (time.Duration, error) {
	now := p.now()
	next := now.Add(lookEvery)
	appointments, err := projection.DueInPlay(ctx, p.config.Store, next, mostAppointments)
	if err != nil {
		return lookEvery, err
	}
	var due []projection.Appointment
	for _, a := range appointments {
		if a.At().After(now) {
			next = a.At()
			break
		}
		if g, _ := p.cached(a.Game); g.ours && g.Version == a.Version || now.Sub(a.At()) >= courtesy {
			due = append(due, a)
		}
	}
	if err := p.keepAll(ctx, due, mostAtOnce, log); err != nil {
		return lookEvery, err
	}
	return next.Sub(p.now()), nil
}

func (p *Games) keepAll(ctx context.Context, appointments []projection.Appointment, atOnce int, log *slog.Logger) error {
	var acting errgroup.Group
	acting.SetLimit(atOnce)
	for _, a := range appointments {
		if ctx.Err() == nil {
			acting.Go(func() error { return p.keepOrShelve(ctx, a, log) })
		}
	}
	return acting.Wait()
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
	var later time.Time
	g, err := p.do(ctx, a.Game, func(g Game) (command engine.Command, _ error) {
		command, later = p.whatIsDue(ctx, g, a)
		return command, nil
	})
	if err == nil && !later.IsZero() {
		_, err = p.change(ctx, g, a.Postpone(later))
	}
	return err
}

// whatIsDue returns a command, or a time to which the appointment is put off, or neither.
func (p *Games) whatIsDue(ctx context.Context, g Game, a projection.Appointment) (_ engine.Command, later time.Time) {
	now, allowed := p.now(), projection.MoveTime(g.State)
	switch fair := p.uptime.fair(a.At(), allowed); {
	case g.Version != a.Version || g.Status == engine.Over:
		return nil, later
	case allowed > 0 && p.uptime.broken.Load():
		return nil, later
	case allowed > 0 && now.Sub(fair) > serverAway:
		return nil, now.Add(allowed)
	case allowed > 0 && fair.After(a.At()):
		return nil, fair
	case now.Before(a.At()):
		return nil, later
	case allowed > 0:
		return engine.TimeOut{Seat: g.Turn.Seat}, later
	case p.lapsed(g):
		return engine.CloseDay{}, later
	case g.computerMoves():
		return p.ComputerChoice(ctx, g.State).Command(g.Turn.Seat), later
	case now.Before(g.Due): // it was shelved, and has been mended since
		return nil, g.Due
	}
	return engine.Abandon{}, later
}
