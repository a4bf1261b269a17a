// Package play is the one path that every command takes, whether it comes from
// a person, a computer or a clock: fold, decide, append, publish.
package play

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"tenthousand/app/jobs"
	"tenthousand/app/memo"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	"tenthousand/events/bus"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	cachedGames   = 4096
	cachedRecords = 100_000 // in the histories of all games together
)

// ErrNoSuchGame means that no game has this id.
var ErrNoSuchGame = refusal.Error{Kind: refusal.Missing, Code: "no_such_game"}

// Config is what games are played with.
type Config struct {
	Store *store.DB
	Bus   *bus.Bus
	Jobs  *jobs.Queue
	Now   func() time.Time
	Pace  time.Duration // between a computer's steps

	// DrawSeed decides a new game's dice. Nil is [events.RandomSeed].
	DrawSeed func() engine.Seed
	// Extras reads what is stored beside a game's events. Arriving is a player who is about to be stored as present, or empty.
	Extras    func(ctx context.Context, g projection.Game, arriving engine.PlayerID) (Extras, error)
	Followers []Follower
	// Stored is told of each step that this node has stored. It must not block.
	Stored func(Step)
}

// Games carries out commands on every game.
type Games struct {
	config     Config
	cache      *lru.Cache[engine.GameID, *entry]
	histories  *memo.Cache[projection.Head, []events.Record]
	firstReads singleflight.Group // games being read for the first time
	uptime     uptime
	soon       chan struct{} // tells the runner that something falls due before its next look
}

// entry is one cached game. It can always be read again from the store.
type entry struct {
	// mu queues this node's commands on the game, so that a double click
	// never reaches the store. Readers do not take it.
	mu     sync.Mutex
	latest atomic.Pointer[Game]
}

// New returns the games of a store. Computers and clocks act only while a [Runner] runs.
func New(config Config) *Games {
	if config.DrawSeed == nil {
		config.DrawSeed = events.RandomSeed
	}
	// It fails only on a size below 1.
	cache, _ := lru.New[engine.GameID, *entry](cachedGames)
	p := &Games{
		config: config, cache: cache,
		histories: memo.New[projection.Head, []events.Record](cachedRecords), soon: make(chan struct{}, 1),
	}
	p.uptime.restart(p.Now())
	return p
}

// Load returns a game as the store has it now. Use [Games.Show] for a viewer.
func (p *Games) Load(ctx context.Context, id engine.GameID) (g Game, err error) {
	if !p.cache.Contains(id) {
		// Of a crowd, one reads all the events. The rest wait, and then read only what has come since.
		first := false
		_, _, _ = p.firstReads.Do(string(id), func() (any, error) {
			first = true
			g, err = p.catchUp(ctx, id)
			return nil, nil
		})
		if first {
			return g, err
		}
	}
	return p.catchUp(ctx, id)
}

func (p *Games) catchUp(ctx context.Context, id engine.GameID) (Game, error) {
	g, _ := p.cached(id)
	records, err := events.Read(ctx, p.config.Store, id, g.Version)
	if err != nil {
		return Game{}, err
	}
	g, err = g.after(records)
	if err != nil {
		return Game{}, err
	}
	if g.Version == 0 {
		return Game{}, ErrNoSuchGame
	}
	if g.Game, err = g.AsMerged(ctx, p.config.Store); err != nil {
		return Game{}, err
	}
	g.movedHere = g.movedHere && len(records) == 0
	if g.seed == nil && g.Setup.Dice == engine.ServerDice {
		seed, err := events.Seed(ctx, p.config.Store, id, g.Setup)
		if err != nil {
			return Game{}, err
		}
		g.seed = &seed
	}
	if err = p.readExtras(ctx, &g, ""); err != nil {
		return Game{}, err
	}
	g.Due, err = p.storedDue(ctx, g)
	if err != nil {
		return Game{}, err
	}
	p.remember(&g)
	return g, nil
}

// AtLeast returns a game at a version or later, without reading the store if this node has it.
func (p *Games) AtLeast(ctx context.Context, id engine.GameID, version int) (Game, error) {
	if g, ok := p.cached(id); ok && g.Version >= version {
		return g, nil
	}
	return p.Load(ctx, id)
}

func (p *Games) cached(id engine.GameID) (Game, bool) {
	if e, ok := p.cache.Get(id); ok {
		return *e.latest.Load(), true
	}
	return Game{Game: projection.Game{ID: id}}, false
}

// remember caches g unless a later version is there already.
func (p *Games) remember(g *Game) *entry {
	known, found := p.cache.Peek(g.ID)
	if !found {
		e := &entry{}
		e.latest.Store(g)
		known, found, _ = p.cache.PeekOrAdd(g.ID, e)
		if !found {
			return e
		}
	}
	for {
		old := known.latest.Load()
		// A reader may find this node's own move in the store. It still counts as made here, so the runner acts on it at once.
		g.movedHere = g.movedHere || old.movedHere && old.Version == g.Version
		if old.Version > g.Version {
			return known
		}
		swapped := known.latest.CompareAndSwap(old, g)
		if swapped {
			return known
		}
	}
}

// Now is to the millisecond, as the store keeps it.
func (p *Games) Now() time.Time { return p.config.Now().UTC().Truncate(time.Millisecond) }
