package play

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// idLength gives 60 bits, since the link is all that guards an unlisted game.
const idLength = 12

func randomID() engine.GameID { return engine.GameID(strings.ToLower(rand.Text()[:idLength])) }

// Create makes a game. Names are those of people at the host's device, by
// seat, and are empty where there is none.
func (p *Games) Create(ctx context.Context, setup engine.Setup, names []string) (Game, error) {
	return p.create(ctx, randomID(), setup, names)
}

// secondTapWithin is how soon a form that is sent again means the same game. Later, it is a page that someone has gone back to.
const secondTapWithin = 15 * time.Second

// CreateOnce is [Games.Create] for a form that may be sent twice, to any node.
// The id follows from the form's key, which must be unguessable, so the second
// finds the game of the first. Admit is asked before a game is made.
func (p *Games) CreateOnce(ctx context.Context, key string, setup engine.Setup, names []string, admit func() error) (Game, error) {
	for use := range mostAttempts {
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %d %v %q", key, use, setup, names))
		id := engine.GameID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength]))
		g, err := p.Load(ctx, id)
		if errors.Is(err, ErrNoSuchGame) {
			if err = admit(); err != nil {
				return Game{}, err
			}
			if g, err = p.create(ctx, id, setup, names); !errors.Is(err, events.ErrConflict) {
				return g, err
			}
			return p.Load(ctx, id)
		}
		done := g.Status == engine.Over && len(g.People()) > 0
		if err != nil || !done && p.now().Sub(g.CreatedAt) < secondTapWithin {
			return g, err
		}
	}
	if err := admit(); err != nil {
		return Game{}, err
	}
	return p.Create(ctx, setup, names)
}

func (p *Games) create(ctx context.Context, id engine.GameID, setup engine.Setup, names []string, also ...events.Statement) (Game, error) {
	g := Game{Game: projection.Game{ID: id}}
	switch {
	case setup.Daily != "":
		seed, err := p.config.Store.DaySeed(ctx, setup.Daily)
		if err != nil {
			return Game{}, err
		}
		g.seed = &seed
	case setup.Dice == engine.ServerDice:
		seed, store := events.NewSeed(g.ID)
		g.seed, also = &seed, append(also, store)
	}
	if g.seed != nil {
		setup.Commitment = g.seed.Commitment()
	}
	happened, err := engine.Decide(g.State, engine.Create{Setup: setup}, g.thrower())
	if err != nil {
		return Game{}, err
	}
	named := false
	for slot, name := range names {
		if name != "" && setup.Places[slot].Kind == engine.Local {
			also, named = append(also, player.NameSeat(g.ID, slot, name)), true
		}
	}
	if g, err = p.commit(ctx, g, happened, also...); err != nil {
		return Game{}, err
	}
	if named {
		p.Refresh(ctx, g.ID)
	}
	if PlaysByOdds(g.State) {
		p.config.Odds.InPlay(ctx, setup.Rules)
	}
	return g, nil
}

// Join seats a player, if there is a seat for them.
func (p *Games) Join(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	return p.doFor(ctx, id, by, func(Game) (engine.Command, error) { return engine.Join{Player: by}, nil })
}

// Start begins a game without its empty seats.
func (p *Games) Start(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	return p.doFor(ctx, id, by, func(Game) (engine.Command, error) { return engine.Start{Player: by}, nil })
}

// Leave is [Games.Resign] from a waiting room that was on show at a version. It
// never gives up a game that has started since, nor closes the table on a guest
// whom the host has not seen.
func (p *Games) Leave(ctx context.Context, m Move) (Game, error) {
	return p.doFor(ctx, m.Game, m.By, func(g Game) (engine.Command, error) {
		if g.Status != engine.Waiting || m.By == g.Setup.Host && m.Version != g.Version {
			return nil, ErrStale
		}
		return engine.Leave{Player: m.By}, nil
	})
}

// Daily returns the id of a player's game of today, new or resumed.
func (p *Games) Daily(ctx context.Context, by engine.PlayerID) (engine.GameID, error) {
	today := engine.DayOf(p.now())
	attempt, found, err := projection.AttemptOf(ctx, p.config.Store, today, by)
	if found || err != nil {
		return attempt.Game, err
	}
	g, err := p.Create(ctx, engine.DailySetup(today, by), nil)
	if errors.Is(err, events.ErrConflict) { // a double click
		attempt, _, err = projection.AttemptOf(ctx, p.config.Store, today, by)
		return attempt.Game, err
	}
	return g.ID, err
}
