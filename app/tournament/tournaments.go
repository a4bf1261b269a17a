package tournament

import (
	"context"
	"errors"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
)

const (
	cachedTournaments = 256
	// mostAttempts is above a game's, since a whole hall writes to one tournament.
	mostAttempts = 4 * play.MostAttempts
)

// Config is what tournaments are run with.
type Config struct {
	Store   *store.DB
	Games   *play.Games
	Players *player.Directory
	Clubs   *club.Clubs
	News    *News
}

// Tournaments is every tournament of a store.
type Tournaments struct {
	db      *store.DB
	games   *play.Games
	players *player.Directory
	clubs   *club.Clubs
	news    *News
	cache   *lru.Cache[ID, *cached]
}

// New returns the tournaments of a store. Bells ring, and rounds begin by themselves, only while [Tournaments.Run] runs.
func New(c Config) *Tournaments {
	cache, _ := lru.New[ID, *cached](cachedTournaments) // it fails only on a size below 1
	return &Tournaments{c.Store, c.Games, c.Players, c.Clubs, c.News, cache}
}

// change is what a command stores, all or not at all. The zero value stores nothing.
type change struct {
	guards     []store.Statement // lock players, which comes before locking the tournament
	statements []store.Statement
	deeds      []play.Deed
	touched    []engine.GameID // tables that look different for it
	// decisive makes every other command that was decided on the same snapshot look again. What many do
	// at once, such as entering, is not, and has statements that check what it relies on.
	decisive bool
}

// do carries out a command, which is asked again if the tournament turns out to have moved on.
func (ts *Tournaments) do(ctx context.Context, id ID, decide func(*Tournament) (change, error)) error {
	for range mostAttempts {
		t, err := ts.Get(ctx, id)
		if err != nil {
			return err
		}
		c, err := decide(t)
		if err != nil || len(c.statements) == 0 {
			return err
		}
		if err := ts.store(ctx, t, c); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return ErrChanged
}

// asOrganiser is [Tournaments.do] for what only an organiser may.
func (ts *Tournaments) asOrganiser(ctx context.Context, id ID, by engine.PlayerID, decide func(*Tournament) (change, error)) error {
	return ts.do(ctx, id, func(t *Tournament) (change, error) {
		if err := t.CheckOrganiser(by); err != nil {
			return change{}, err
		}
		return decide(t)
	})
}

func (ts *Tournaments) store(ctx context.Context, t *Tournament, c change) error {
	id := string(t.ID)
	statements := slices.Concat(c.guards, ts.news.revise(t.ID),
		[]store.Statement{store.Unless(`(SELECT decisions FROM tournaments WHERE id = $1) <> $2`, id, t.decisions)}, c.statements)
	if c.decisive {
		statements = append(statements, store.SQL(`UPDATE tournaments SET decisions = decisions + 1 WHERE id = $1`, id))
	}
	for _, game := range c.touched {
		statements = append(statements, events.Touch(game))
	}
	if err := ts.games.DoAll(ctx, c.deeds, statements...); err != nil {
		return err
	}
	ts.news.bus.NudgeTournament(t.ID)
	for _, game := range c.touched {
		ts.news.bus.Nudge(game)
	}
	return nil
}

// decision is a decisive change that is nothing but statements.
func decision(statements ...store.Statement) change {
	return change{statements: statements, decisive: true}
}
