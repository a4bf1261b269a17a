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
	"tenthousand/events/store"
)

const (
	// lookEvery is how often the runner asks the store what is due.
	lookEvery = 250 * time.Millisecond
	// headStart is how long a due game is left to the node that moved it last,
	// so that nodes do not race for every step of every computer.
	headStart = time.Second
	// retryBroken is how long a game that cannot be played is left alone.
	retryBroken = 10 * time.Minute

	// stalled is a gap between two looks which shows that the process was frozen, or its machine asleep.
	stalled = 3 * time.Second

	mostDeadlines = 1024
	mostAtOnce    = 64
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
		wait, err = p.actOnWhatIsDue(ctx, log)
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
	running, err := projection.DueInPlay(ctx, p.config.Store, p.now().Add(engine.MaxClock*time.Second), mostDeadlines)
	if err != nil {
		return err
	}
	return p.actOnAll(ctx, running, mostAtOnce, log)
}

func (p *Games) closeIdleGames(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		// A failure is the store's, which the other loop reports.
		if idle, err := projection.DueToClose(ctx, p.config.Store, p.now(), mostDeadlines); err == nil {
			_ = p.actOnAll(ctx, idle, mostClosing, log)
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

// actOnWhatIsDue acts on every computer and clock that is due, and says how long to wait.
func (p *Games) actOnWhatIsDue(ctx context.Context, log *slog.Logger) (time.Duration, error) {
	now := p.now()
	next := now.Add(lookEvery)
	deadlines, err := projection.DueInPlay(ctx, p.config.Store, next, mostDeadlines)
	if err != nil {
		return lookEvery, err
	}
	var ready []projection.Deadline
	for _, d := range deadlines {
		if d.At().After(now) {
			next = d.At()
			break
		}
		if g, _ := p.cached(d.Game); g.movedHere && g.Version == d.Version || now.Sub(d.At()) >= headStart {
			ready = append(ready, d)
		}
	}
	if err := p.actOnAll(ctx, ready, mostAtOnce, log); err != nil {
		return lookEvery, err
	}
	return next.Sub(p.now()), nil
}

func (p *Games) actOnAll(ctx context.Context, deadlines []projection.Deadline, atOnce int, log *slog.Logger) error {
	var acting errgroup.Group
	acting.SetLimit(atOnce)
	for _, d := range deadlines {
		if ctx.Err() == nil {
			acting.Go(func() error { return p.actOrPutOff(ctx, d, log) })
		}
	}
	return acting.Wait()
}

// actOrPutOff puts off a game that cannot be played, so that it holds up no
// other. One that needs a later release is left for a node that has it.
func (p *Games) actOrPutOff(ctx context.Context, d projection.Deadline, log *slog.Logger) error {
	switch err := p.act(ctx, d); {
	case errors.Is(err, events.ErrUnknownRule):
		return nil
	case err == nil || errors.Is(err, store.ErrUnavailable):
		return err
	default:
		log.Error("a game cannot go on", "game", d.Game, "error", err)
		return p.config.Store.Write(d.Postpone(p.now().Add(retryBroken)))
	}
}

func (p *Games) act(ctx context.Context, d projection.Deadline) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	g, err := p.AtLeast(ctx, d.Game, d.Version)
	if err != nil {
		return err
	}
	switch command, later := p.whatIsDue(ctx, g, d); {
	case command != nil:
		_, err = p.carryOut(ctx, g.ID, atVersion{g.Version, command})
	case !later.IsZero():
		_, err = p.change(ctx, g, d.Postpone(later))
	}
	return err
}
