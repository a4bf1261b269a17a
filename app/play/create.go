package play

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	// idLength gives 60 bits, since the link is all that guards an unlisted game.
	idLength = 12
	// secondTapWithin is how soon a form that is sent again means the same game. Later, it is a page that someone has gone back to.
	secondTapWithin = 15 * time.Second
)

func randomID() engine.GameID { return engine.GameID(strings.ToLower(rand.Text()[:idLength])) }

// NewTable is a game that someone wants made.
type NewTable struct {
	Setup engine.Setup
	Names []string // by seat, from [player.CleanName]; only those of people at the host's device are used
	// Beside, if set, gives what is to be stored together with the game.
	Beside func(engine.GameID) ([]store.Statement, error)
	// Renames is set where that changes what the seats are called.
	Renames bool
	// Key, if set, belongs to a form that may be sent twice, to any node. The id
	// follows from it, so the second finds the game of the first. It must be unguessable.
	Key string
	// Admitted, if set, is called once the limits have let the game through, and may still refuse it.
	Admitted func() error
	// Public lists the table for anyone to join.
	Public bool
	// Again is set when the same table has been tried before and lost a race, so the limits have counted it.
	Again bool
}

// Create is [Games.Open] for a table with no key. Names are empty where there is none.
func (p *Games) Create(ctx context.Context, setup engine.Setup, names []string) (Game, error) {
	return p.Open(ctx, NewTable{Setup: setup, Names: names})
}

// Open makes a game.
func (p *Games) Open(ctx context.Context, t NewTable) (Game, error) {
	for use := 0; t.Key != "" && use < mostAttempts; use++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %d %v %#v", t.Key, use, t.Setup, t.Names))
		id := engine.GameID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength]))
		g, err := p.Load(ctx, id)
		if errors.Is(err, ErrNoSuchGame) {
			if g, err = p.create(ctx, id, t); !errors.Is(err, store.ErrConflict) {
				return g, err
			}
			if g, err = p.Load(ctx, id); errors.Is(err, ErrNoSuchGame) { // so it was no second tap
				err = store.ErrConflict
			}
			return g, err
		}
		done := g.Status == engine.Over && len(g.People()) > 0
		if err != nil || !done && p.now().Sub(g.CreatedAt) < secondTapWithin {
			return g, err
		}
	}
	return p.create(ctx, randomID(), t)
}

// create is the one way in which any game is made, so the limits and the host's choice about listing always hold.
func (p *Games) create(ctx context.Context, id engine.GameID, t NewTable, also ...store.Statement) (Game, error) {
	setup := t.Setup
	if err := setup.Validate(); err != nil {
		return Game{}, err
	}
	if t.Public {
		if err := cmp.Or(CheckPublic(setup), p.config.Players.CheckNotBanned(ctx, setup.Host)); err != nil {
			return Game{}, err
		}
	}
	stored, err := p.admit(ctx, id, setup.Host, setup.Seats, setup.Daily != "" || t.Again)
	if err != nil {
		return Game{}, err
	}
	defer stored()
	if t.Admitted != nil {
		if err := t.Admitted(); err != nil {
			return Game{}, err
		}
	}
	if setup.Listed, err = p.mayList(ctx, setup); err != nil {
		return Game{}, err
	}

	g := Game{Game: projection.Game{ID: id}}
	switch {
	case setup.Daily != "":
		seed, err := events.DaySeed(ctx, p.config.Store, setup.Daily)
		if err != nil {
			return Game{}, err
		}
		g.seed = &seed
	case setup.Dice == engine.ServerDice:
		seed, db := events.NewSeed(g.ID)
		g.seed, also = &seed, append(also, db)
	}
	if g.seed != nil {
		setup.Commitment = g.seed.Commitment()
	}
	happened, err := engine.Decide(g.State, engine.Create{Setup: setup}, g.thrower())
	if err != nil {
		return Game{}, err
	}
	var names []store.Statement
	for slot, name := range t.Names {
		if name != "" && setup.Seats[slot].Kind == engine.Local {
			names = append(names, player.NameSeatAs(setup.Host, id, slot, name))
		}
	}
	named := len(names) > 0
	if named {
		also = slices.Concat(player.Naming(setup.Host), also, names)
	}
	if t.Public {
		also = append(also, makePublic(id, setup.Host))
	}
	if t.Beside != nil {
		beside, err := t.Beside(id)
		if err != nil {
			return Game{}, err
		}
		also, t.Renames = append(also, beside...), t.Renames && len(beside) > 0
	}
	if g, err = p.commit(ctx, g, happened, also...); err != nil && named {
		return Game{}, player.ExplainNaming(ctx, p.config.Store, setup.Host, err)
	} else if err != nil {
		return Game{}, err
	}
	if named || t.Renames || t.Public {
		p.Refresh(ctx, g.ID) // that was not in the store when the commit looked
	}
	if PlaysByOdds(g.State) {
		p.config.Odds.InPlay(ctx, setup.Rules)
	}
	return g, nil
}

// Daily returns the id of a player's game of today, new or resumed.
func (p *Games) Daily(ctx context.Context, by engine.PlayerID) (engine.GameID, error) {
	today := engine.DayOf(p.now())
	attempt, _, err := projection.UnrankedAttempt(ctx, p.config.Store, today, by)
	if attempt.Game != "" || err != nil {
		return attempt.Game, err
	}
	g, err := p.Create(ctx, engine.DailySetup(today, by), nil)
	if errors.Is(err, store.ErrConflict) { // a double click
		attempt, _, err = projection.UnrankedAttempt(ctx, p.config.Store, today, by)
		return attempt.Game, err
	}
	return g.ID, err
}
