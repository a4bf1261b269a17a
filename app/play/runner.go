package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/engine"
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

// Runner acts for computers and clocks.
type Runner struct {
	games     *Games
	computers *Computers
	log       *slog.Logger
}

// NewRunner returns a runner, which is idle until [Runner.Run].
func NewRunner(games *Games, computers *Computers, log *slog.Logger) *Runner {
	return &Runner{games, computers, log}
}

// Run moves the computers, enforces the clocks and closes idle games until ctx
// ends. What is due is read from the store, so any node can act and a restart
// strands no game.
func (r *Runner) Run(ctx context.Context) {
	var closing sync.WaitGroup
	defer closing.Wait()
	closing.Go(func() { r.closeIdleGames(ctx) })

	err := r.restartClocks(ctx)
	for looked := wallClock(); ctx.Err() == nil; {
		healthy := err == nil
		if !healthy || wallClock().Sub(looked) > stalled {
			r.games.uptime.broken.Store(true)
		}
		var resuming error
		if r.games.uptime.broken.Load() {
			resuming = r.resume(ctx)
		}
		looked = wallClock()
		var wait time.Duration
		wait, err = r.actOnWhatIsDue(ctx)
		err = cmp.Or(resuming, err)
		if err != nil && healthy && ctx.Err() == nil {
			r.log.Error("computers and clocks are waiting for the store", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-r.games.soon:
		case <-time.After(wait):
		}
	}
}

// wallClock goes on while the machine sleeps, unlike the monotonic one.
func wallClock() time.Time { return time.Now().Round(0) }

// resume ends an outage, if the store takes writes again.
func (r *Runner) resume(ctx context.Context) error {
	if err := r.games.config.Store.Ready(); err != nil {
		return err
	}
	r.games.uptime.restart(r.games.Now())
	r.games.uptime.broken.Store(false)
	return r.restartClocks(ctx)
}

// restartClocks gives every move that was under way its whole time again, and
// stores that for all nodes. Any beyond the limit get it when they fall due.
func (r *Runner) restartClocks(ctx context.Context) error {
	running, err := projection.DueInPlay(ctx, r.games.config.Store, r.games.Now().Add(engine.MaxClock*time.Second), mostDeadlines)
	if err != nil {
		return err
	}
	return r.actOnAll(ctx, running, mostAtOnce)
}

func (r *Runner) closeIdleGames(ctx context.Context) {
	for ctx.Err() == nil {
		// A failure is the store's, which the other loop reports.
		if idle, err := projection.DueToClose(ctx, r.games.config.Store, r.games.Now(), mostDeadlines); err == nil {
			_ = r.actOnAll(ctx, idle, mostClosing)
		}
		select {
		case <-ctx.Done():
		case <-time.After(lookEvery):
		}
	}
}

// actOnWhatIsDue acts on every computer and clock that is due, and says how long to wait.
func (r *Runner) actOnWhatIsDue(ctx context.Context) (time.Duration, error) {
	now := r.games.Now()
	next := now.Add(lookEvery)
	deadlines, err := projection.DueInPlay(ctx, r.games.config.Store, next, mostDeadlines)
	if err != nil {
		return lookEvery, err
	}
	var ready []projection.Deadline
	for _, d := range deadlines {
		if d.At().After(now) {
			next = d.At()
			break
		}
		if g, _ := r.games.cached(d.Game); g.movedHere && g.Version == d.Version || now.Sub(d.At()) >= headStart {
			ready = append(ready, d)
		}
	}
	if err := r.actOnAll(ctx, ready, mostAtOnce); err != nil {
		return lookEvery, err
	}
	return next.Sub(r.games.Now()), nil
}

func (r *Runner) actOnAll(ctx context.Context, deadlines []projection.Deadline, atOnce int) error {
	var acting errgroup.Group
	acting.SetLimit(atOnce)
	for _, d := range deadlines {
		if ctx.Err() == nil {
			acting.Go(func() error { return r.actOrPutOff(ctx, d) })
		}
	}
	return acting.Wait()
}

// actOrPutOff puts off a game that cannot be played, so that it holds up no other.
func (r *Runner) actOrPutOff(ctx context.Context, d projection.Deadline) error {
	err := r.act(ctx, d)
	if err == nil || errors.Is(err, store.ErrUnavailable) {
		return err
	}
	r.log.Error("a game cannot go on", "game", d.Game, "error", err)
	return r.games.config.Store.Write(d.Postpone(r.games.Now().Add(retryBroken)))
}

func (r *Runner) act(ctx context.Context, d projection.Deadline) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	g, err := r.games.AtLeast(ctx, d.Game, d.Version)
	if err != nil {
		return err
	}
	switch command, later := r.whatIsDue(ctx, g, d); {
	case command != nil:
		_, err = r.games.Do(ctx, g.ID, atVersion(g.Version, command))
	case !later.IsZero():
		_, err = r.games.Change(ctx, g, d.Postpone(later))
	}
	return err
}

// Skip plays out the turn of the computer that is moving, without its pauses.
// It does nothing on a person's turn, since the computer may just have finished.
func (r *Runner) Skip(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	g, err := r.games.Show(ctx, id, by)
	if err != nil {
		return Game{}, err
	}
	if len(g.SeatsOf(by)) == 0 {
		return g, engine.ErrNotSeated
	}
	for skipped := g.Turn; err == nil && g.computerMoves() && g.Turn.Seat == skipped.Seat && g.Turn.Number == skipped.Number; {
		g, err = r.stepFor(ctx, g, by)
	}
	return g, err
}

// Hurry plays the computers without their pauses until it is someone else's turn, unless anyone but programs and the
// seated player who asks is at the table. What fails is left to [Runner.Run].
func (r *Runner) Hurry(ctx context.Context, g Game, by engine.PlayerID) Game {
	watching := func(seat engine.Seat) bool { return !g.Holds(by, seat) && !g.IsProgram(seat) }
	for g.computerMoves() && len(g.SeatsOf(by)) > 0 && !slices.ContainsFunc(g.People(), watching) {
		next, err := r.stepFor(ctx, g, by)
		if err != nil {
			break
		}
		g = next
	}
	return g
}

func (r *Runner) stepFor(ctx context.Context, g Game, by engine.PlayerID) (Game, error) {
	return r.games.DoFor(ctx, g.ID, by, atVersion(g.Version, r.computers.Choice(ctx, g.State).Command(g.Turn.Seat)))
}
