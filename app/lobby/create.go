package lobby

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

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/events/store"
)

const (
	// idLength gives 60 bits, since the link is all that guards an unlisted game.
	idLength = 12
	// secondTapWithin is how soon a form that is sent again means the same game. Later, it is a page that someone has gone back to.
	secondTapWithin = 15 * time.Second
)

// RandomID names something that only its link guards.
func RandomID[ID ~string]() ID { return ID(strings.ToLower(rand.Text()[:idLength])) }

// KeyedID is the same for a key on every node, and looks like any other game's. The key cannot be read from it.
func KeyedID(key string) engine.GameID {
	sum := sha256.Sum256([]byte(key))
	return engine.GameID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength]))
}

// NewTable is a game that someone wants made.
type NewTable struct {
	Setup engine.Setup
	Names []string // by seat, from [player.CleanName]; only those of people at the host's device are used
	// Played is what has happened at the table already, if it is a copy.
	Played []engine.Event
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
	// Free is set where the limits do not count it: the Daily, and a table that they have counted already but that lost a race.
	Free bool
}

// Create makes a game.
func (t *Tables) Create(ctx context.Context, table NewTable) (play.Game, error) {
	asked := table.Setup
	asked.Deal = engine.Deal{} // a new one is drawn at each tap
	for use := 0; table.Key != "" && use < play.MostAttempts; use++ {
		id := KeyedID(fmt.Sprintf("%q %d %v %#v", table.Key, use, asked, table.Names))
		g, err := t.games.Load(ctx, id)
		if errors.Is(err, play.ErrNoSuchGame) {
			g, err = t.create(ctx, id, table)
			if !errors.Is(err, store.ErrConflict) {
				return g, err
			}
			g, err = t.games.Load(ctx, id)
			if errors.Is(err, play.ErrNoSuchGame) { // so it was no second tap
				err = store.ErrConflict
			}
			return g, err
		}
		done := g.Status == engine.Over && len(g.People()) > 0
		if err != nil || !done && t.games.Now().Sub(g.CreatedAt) < secondTapWithin {
			return g, err
		}
	}
	return t.create(ctx, RandomID[engine.GameID](), table)
}

// create is the one way in which any game is made, so the limits and the host's choice about listing always hold.
func (t *Tables) create(ctx context.Context, id engine.GameID, table NewTable, also ...store.Statement) (g play.Game, err error) {
	setup := table.Setup
	if err := setup.Validate(); err != nil {
		return play.Game{}, err
	}
	if table.Public {
		if err := cmp.Or(CheckPublic(setup), t.players.CheckNotBanned(ctx, setup.Host)); err != nil {
			return play.Game{}, err
		}
	}
	if !table.Free {
		stored, err := t.admission.admit(ctx, id, setup.Host, setup.Seats)
		if err != nil {
			return play.Game{}, err
		}
		defer stored()
	}
	if table.Admitted != nil {
		if err := table.Admitted(); err != nil {
			return play.Game{}, err
		}
	}
	setup.Listed, err = t.mayList(ctx, setup)
	if err != nil {
		return play.Game{}, err
	}

	var names []store.Statement
	for slot, name := range table.Names {
		if name != "" && setup.Seats[slot].Kind == engine.Local {
			names = append(names, player.NameSeat(setup.Host, id, slot, name))
		}
	}
	named := len(names) > 0
	if named {
		also = slices.Concat(player.Naming(setup.Host), also, names)
	}
	if table.Public {
		also = append(also, makePublic(id, setup.Host))
	}
	if table.Beside != nil {
		beside, err := table.Beside(id)
		if err != nil {
			return play.Game{}, err
		}
		also, table.Renames = append(also, beside...), table.Renames && len(beside) > 0
	}
	g, err = t.games.Create(ctx, id, engine.Create{Setup: setup, Played: table.Played}, also...)
	if err != nil && named {
		return play.Game{}, player.ExplainNaming(ctx, t.db, setup.Host, err)
	} else if err != nil {
		return play.Game{}, err
	}
	if named || table.Renames || table.Public {
		t.games.Refresh(ctx, g.ID) // that was not in the store when the commit looked
	}
	if play.PlaysByOdds(g.State) {
		t.odds.InPlay(ctx, solver.GameOf(g.State))
	}
	return g, nil
}

// ListedByDefault is true for a table of at most one person. A game among people is private unless they ask.
func ListedByDefault(seats []engine.Occupant) bool { return people(seats) < 2 }

// mayList keeps off the lists a game against computers whose host has chosen not to be watched.
func (t *Tables) mayList(ctx context.Context, setup engine.Setup) (bool, error) {
	if !setup.Listed || people(setup.Seats) != 1 {
		return setup.Listed, nil
	}
	profiles, err := t.players.Profiles(ctx, []engine.PlayerID{setup.Host})
	return !profiles[setup.Host].Unlisted, err
}
