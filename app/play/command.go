package play

import (
	"context"
	"errors"
	"slices"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// ErrStale means that the game is no longer at the version that the player was looking at.
var ErrStale = errors.New("the table had already moved on, so nothing was done: this is how it stands now")

// intent chooses the command for a game as it stands, or refuses. A nil command does nothing.
type intent func(Game) (engine.Command, error)

const mostAttempts = 8

// do carries out an intent, and returns the game as it then stands, also with a refusal.
//
// It starts from the cached fold, unchecked: if that is behind, either the
// intent is refused or the key (game, version) is taken, and both lead to a
// fresh read and a second look. An intent tied to a version then finds itself
// stale, so a player's move is never made twice.
func (p *Games) do(ctx context.Context, id engine.GameID, want intent) (_ Game, err error) {
	defer func() { p.uptime.note(err) }()
	e, ok := p.cache.Get(id)
	if !ok {
		g, err := p.Load(ctx, id)
		if err != nil {
			return Game{}, err
		}
		e = p.remember(g)
	}
	e.mu.Lock()
	defer e.mu.Unlock()

	g := *e.latest.Load()
	for attempt := 1; ; attempt++ {
		happened, err := decide(g, want)
		if len(happened) > 0 {
			var next Game
			if next, err = p.commit(ctx, g, happened); !errors.Is(err, events.ErrConflict) {
				return next, err
			}
		} else if attempt > 1 {
			return g, err
		}
		if attempt == mostAttempts {
			return g, ErrStale
		}
		if g, err = p.Load(ctx, id); err != nil {
			return Game{}, err
		}
	}
}

func decide(g Game, want intent) ([]engine.Event, error) {
	command, err := want(g)
	if command == nil || err != nil {
		return nil, err
	}
	return engine.Decide(g.State, command, g.thrower())
}

// commit appends events with their projections, and only then tells anyone.
func (p *Games) commit(ctx context.Context, g Game, happened []engine.Event, also ...events.Statement) (Game, error) {
	now := p.now()
	records := make([]events.Record, len(happened))
	for i, event := range happened {
		records[i] = events.Record{Version: g.Version + 1 + i, At: now, Event: event}
	}
	messages, err := events.Encode(records)
	if err != nil {
		return Game{}, err
	}
	next, err := g.after(records)
	if err != nil {
		return Game{}, err
	}
	seatsChanged := g.Status != engine.Playing
	if seatsChanged {
		if next.Company, err = p.company(ctx, next); err != nil {
			return Game{}, err
		}
	}
	// A clock that is already running for this very move keeps its deadline, which may have been set afresh.
	if _, resigned := happened[0].(engine.Resigned); !resigned || next.Last != g.Last || projection.MoveTime(next.State) == 0 {
		next.Due = next.Game.Due(p.Pace(next))
	}
	next.ours = true
	if g.Status == engine.Over { // an undo of the result
		also = append(also, events.Touch(g.ID), projection.UnlessRematched(g.ID))
	}
	// The game before this one in a series shows who has accepted, and whether play has begun or ended.
	earlier := next.Setup.RematchOf
	showsEarlier := earlier != "" && (seatsChanged || next.Status == engine.Over)
	if showsEarlier {
		also = slices.Insert(also, 0, events.Touch(earlier))
	}

	if err := p.config.Store.Append(g.ID, messages, append(also, projection.Apply(next.Game, records, next.Due)...)...); err != nil {
		return Game{}, err
	}
	if meanwhile, ok := p.cached(g.ID); ok && !seatsChanged {
		next.Company = meanwhile.Company
	}
	p.remember(next)
	p.config.Bus.Publish(g.ID, messages)
	if showsEarlier {
		p.config.Bus.Nudge(earlier)
	}
	p.expect(next.Due)
	return next, nil
}
