package play

import (
	"cmp"
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrStale means that the game is no longer at the version that the player was looking at.
var ErrStale = refusal.Error{Kind: refusal.Stale, Code: "stale"}

// Action is something that a person, a computer or a clock wants done. It chooses the engine's command for the
// game as it stands, or refuses; a nil command does nothing. It is asked again if the game turns out to have moved on.
type Action func(Game) (engine.Command, error)

// atVersion is a command that was decided on one version of a game, and is dropped at any other.
func atVersion(version int, command engine.Command) Action {
	return func(g Game) (engine.Command, error) {
		if g.Version != version {
			return nil, nil
		}
		return command, nil
	}
}

// DoFor is [Games.Do] for a person, who is shown nothing of a game that they may not see.
func (p *Games) DoFor(ctx context.Context, id engine.GameID, by engine.PlayerID, action Action) (Game, error) {
	return p.doFor(ctx, id, by, action, nothingMore)
}

// more is what is stored together with a command's events, given the version that they lead to.
type more func(version int) []store.Statement

func nothingMore(int) []store.Statement { return nil }

func (p *Games) doFor(ctx context.Context, id engine.GameID, by engine.PlayerID, action Action, also more) (Game, error) {
	if err := p.recheckKeeper(ctx, id, by); err != nil {
		return Game{}, err
	}
	var hidden error
	tooLate := false // the game's dice had closed, and the runner had yet to get to it
	g, err := p.do(ctx, id, also, func(g Game) (engine.Command, error) {
		hidden = p.maySee(ctx, g, by)
		if hidden != nil {
			return nil, hidden
		}
		tooLate = p.lapsed(g)
		if tooLate {
			return engine.Close{}, nil
		}
		return action(g)
	})
	switch {
	case hidden != nil:
		return Game{}, hidden
	case tooLate && err == nil:
		return g, engine.ErrOver
	}
	return g, err
}

// MostAttempts bounds the tries of a write that keeps losing races.
const MostAttempts = 8

// Do does an action, and returns the game as it then stands, also with a refusal.
//
// It starts from the cached fold, unchecked: if that is behind, either the
// action is refused or the key (game, version) is taken, and both lead to a
// fresh read and a second look. An action tied to a version then finds itself
// stale, so a player's move is never made twice.
func (p *Games) Do(ctx context.Context, id engine.GameID, action Action) (Game, error) {
	return p.do(ctx, id, nothingMore, action)
}

func (p *Games) do(ctx context.Context, id engine.GameID, also more, action Action) (_ Game, err error) {
	defer func() { p.uptime.note(err) }()
	e, ok := p.cache.Get(id)
	if !ok {
		g, err := p.Load(ctx, id)
		if err != nil {
			return Game{}, err
		}
		e = p.remember(&g)
	}
	e.mu.Lock()
	defer e.mu.Unlock()

	g := e.latest.Load()
	for attempt := 1; ; attempt++ {
		happened, err := decide(*g, action)
		if len(happened) > 0 {
			var next Game
			next, err = p.commit(ctx, g, happened, also(g.Version+engine.OwnEvents(happened))...)
			if !errors.Is(err, store.ErrConflict) {
				return next, err
			}
		} else if attempt > 1 {
			return *g, err
		}
		if attempt == MostAttempts {
			return *g, ErrStale
		}
		fresh, err := p.Load(ctx, id)
		if err != nil {
			return Game{}, err
		}
		g = &fresh
	}
}

func decide(g Game, action Action) ([]engine.Event, error) {
	command, err := action(g)
	if command == nil || err != nil {
		return nil, err
	}
	return engine.Decide(g.State, command, g.thrower())
}

// DoOnce carries out a command on exactly this version of a game, and stores more together with it. It fails
// with [store.ErrConflict] if the game has moved on, if the command finds nothing to do, or if those statements do.
func (p *Games) DoOnce(ctx context.Context, g Game, command engine.Command, also ...store.Statement) (Game, error) {
	happened, err := engine.Decide(g.State, command, g.thrower())
	if len(happened) == 0 {
		return g, cmp.Or(err, store.ErrConflict)
	}
	return p.commit(ctx, &g, happened, also...)
}
