package play

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrStale means that the game is no longer at the version that the player was looking at.
var ErrStale = refusal.Error{Kind: refusal.Stale, Code: "stale"}

// action is something that a person, a computer or a clock wants done.
type action interface {
	// command chooses the engine's command for the game as it stands, or refuses.
	// A nil command does nothing. It is asked again if the game turns out to have moved on.
	command(g Game) (engine.Command, error)
}

// always is an action whose command does not depend on the game.
type always struct{ engine.Command }

func (a always) command(Game) (engine.Command, error) { return a.Command, nil }

// atVersion is an action that was decided on one version of a game, and is dropped at any other.
type atVersion struct {
	version int
	engine.Command
}

func (a atVersion) command(g Game) (engine.Command, error) {
	if g.Version != a.version {
		return nil, nil
	}
	return a.Command, nil
}

const mostAttempts = 8

// carryOut does an action, and returns the game as it then stands, also with a refusal.
//
// It starts from the cached fold, unchecked: if that is behind, either the
// action is refused or the key (game, version) is taken, and both lead to a
// fresh read and a second look. An action tied to a version then finds itself
// stale, so a player's move is never made twice.
func (p *Games) carryOut(ctx context.Context, id engine.GameID, a action) (_ Game, err error) {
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

	g := e.game()
	for attempt := 1; ; attempt++ {
		happened, err := decide(g, a)
		if len(happened) > 0 {
			var next Game
			if next, err = p.commit(ctx, g, happened); !errors.Is(err, store.ErrConflict) {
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

func decide(g Game, a action) ([]engine.Event, error) {
	command, err := a.command(g)
	if command == nil || err != nil {
		return nil, err
	}
	return engine.Decide(g.State, command, g.thrower())
}
