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
	"tenthousand/app/odds"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/bus"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	cachedGames     = 4096
	cachedRulebooks = 64
	cachedRecords   = 100_000 // in the histories of all games together
)

// ErrNoSuchGame means that no game has this id.
var ErrNoSuchGame = refusal.Error{Kind: refusal.Missing, Code: "no_such_game"}

// Config is what games are played with.
type Config struct {
	Store   *store.DB
	Bus     *bus.Bus
	Players *player.Directory
	Odds    *odds.Tables
	Now     func() time.Time
	Pace    time.Duration // between a computer's steps
	Jobs    *jobs.Queue   // without one, a node that has it finds the finished games
	Keeper  Keeper        // without one, any table with a seat is open to whoever has its link
	Herald  Herald        // without one, nobody is alerted
	// Stored, if set, is told of each change that this node makes to a game. It must not block.
	Stored func(before, after engine.State)
}

// Keeper is what some tables belong to, beside their players: a club. Events say nothing of it.
type Keeper interface {
	// CheckSeat says why a player may not sit at a table, or returns nil.
	CheckSeat(ctx context.Context, game Game, player engine.PlayerID) error
	// Follow returns the statements by which a game's rematch belongs where it does. Slots are the game's, as they sit in the rematch.
	Follow(ctx context.Context, game, rematch engine.GameID, slots []int) ([]store.Statement, error)
	// Recount returns what is stored with a game that gains a winner, or loses one by an undo.
	Recount(game engine.GameID) []store.Statement
}

// checkSeat is [Keeper.CheckSeat], or nil without a keeper.
func (p *Games) checkSeat(ctx context.Context, g Game, player engine.PlayerID) error {
	if p.config.Keeper == nil {
		return nil
	}
	return p.config.Keeper.CheckSeat(ctx, g, player)
}

// Games carries out commands on every game.
type Games struct {
	config    Config
	cache     *lru.Cache[engine.GameID, *entry]
	rulebooks *lru.Cache[rules.Set, *rulebook]
	histories *memo.Cache[projection.Head, []events.Record]
	meeting   singleflight.Group // games being read for the first time
	admission admission
	uptime    uptime
	soon      chan struct{} // tells the runner that something falls due before its next look
}

// entry is one cached game. It can always be read again from the store.
type entry struct {
	// mu queues this node's commands on the game, so that a double click
	// never reaches the store. Readers do not take it.
	mu     sync.Mutex
	latest atomic.Pointer[Game]
}

func (e *entry) game() Game { return *e.latest.Load() }

// New returns the games of a store. Computers and clocks act only while [Games.Run] does.
func New(config Config) *Games {
	// Neither can fail with a size above 0.
	cache, _ := lru.New[engine.GameID, *entry](cachedGames)
	rulebooks, _ := lru.New[rules.Set, *rulebook](cachedRulebooks)
	p := &Games{
		config: config, cache: cache, rulebooks: rulebooks,
		histories: memo.New[projection.Head, []events.Record](cachedRecords), soon: make(chan struct{}, 1),
	}
	if config.Now != nil {
		p.uptime.restart(p.now())
	}
	return p
}

// Load returns a game as the store has it now. Use [Games.Show] for a viewer.
func (p *Games) Load(ctx context.Context, id engine.GameID) (g Game, err error) {
	if !p.cache.Contains(id) {
		// Of a crowd, one reads all the events. The rest wait, and then read only what has come since.
		first := false
		_, _, _ = p.meeting.Do(string(id), func() (any, error) {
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
	if g, err = g.after(records); err != nil {
		return Game{}, err
	}
	if g.Version == 0 {
		return Game{}, ErrNoSuchGame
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
	if g.Due, err = p.storedDue(ctx, g); err != nil {
		return Game{}, err
	}
	p.remember(g)
	return g, nil
}

// AtLeast returns a game at a version or later, without reading the store if this node has it.
func (p *Games) AtLeast(ctx context.Context, id engine.GameID, version int) (Game, error) {
	if g, ok := p.cached(id); ok && g.Version >= version {
		return g, nil
	}
	return p.Load(ctx, id)
}

// MayWatch is [Games.Show] without the game. It reads the store only for a game
// that this node has not met, so a crowd that arrives together costs it nothing.
func (p *Games) MayWatch(ctx context.Context, id engine.GameID, viewer engine.PlayerID) error {
	g, err := p.AtLeast(ctx, id, 1)
	if err != nil {
		return err
	}
	return p.maySee(g, viewer)
}

func (p *Games) cached(id engine.GameID) (Game, bool) {
	if e, ok := p.cache.Get(id); ok {
		return e.game(), true
	}
	return Game{Game: projection.Game{ID: id}}, false
}

// remember caches g unless a later version is there already.
func (p *Games) remember(g Game) *entry {
	known, found := p.cache.Peek(g.ID)
	if !found {
		e := &entry{}
		e.latest.Store(&g)
		if known, found, _ = p.cache.PeekOrAdd(g.ID, e); !found {
			return e
		}
	}
	for {
		old := known.latest.Load()
		// A reader may find this node's own move in the store. It still counts as made here, so the runner acts on it at once.
		g.movedHere = g.movedHere || old.movedHere && old.Version == g.Version
		if old.Version > g.Version || known.latest.CompareAndSwap(old, &g) {
			return known
		}
	}
}

// now is to the millisecond, as the store keeps it.
func (p *Games) now() time.Time { return p.config.Now().UTC().Truncate(time.Millisecond) }
