package presence

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/bus"
	"tenthousand/events/store"
)

const (
	lookEvery    = time.Second
	largestBatch = 200
)

// Tracker keeps the leases of the players who are looking through this node. It
// writes in batches, away from any request, and about once in half a lease for each.
type Tracker struct {
	db    *store.DB
	bus   *bus.Bus
	now   func() time.Time
	node  string
	woken chan struct{}

	mu     sync.Mutex
	visits map[place]*visit
}

type place struct {
	Game   engine.GameID
	Player engine.PlayerID
}

type visit struct {
	streams  int
	glimpsed bool      // a page was asked for since the last write
	left     bool      // the last stream has closed since then
	until    time.Time // the lease that this node wrote
}

// NewTracker returns a tracker, which writes only while [Tracker.Run] runs.
func NewTracker(db *store.DB, bus *bus.Bus, now func() time.Time) *Tracker {
	return &Tracker{db: db, bus: bus, now: now, node: rand.Text(), woken: make(chan struct{}, 1), visits: map[place]*visit{}}
}

// Glimpse notes that a player has asked for a table's page.
func (t *Tracker) Glimpse(game engine.GameID, player engine.PlayerID) {
	t.note(place{game, player}, func(v *visit) { v.glimpsed, v.left = true, false })
}

// Enter keeps a player at a table until they leave.
func (t *Tracker) Enter(game engine.GameID, player engine.PlayerID) (leave func()) {
	at := place{game, player}
	t.note(at, func(v *visit) { v.streams, v.left = v.streams+1, false })
	return func() {
		t.note(at, func(v *visit) {
			v.streams--
			v.left = v.streams == 0
		})
	}
}

func (t *Tracker) note(at place, change func(*visit)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	v := t.visits[at]
	if v == nil {
		v = &visit{}
		t.visits[at] = v
	}
	change(v)
	if v.left || v.until.IsZero() {
		select {
		case t.woken <- struct{}{}:
		default:
		}
	}
}

// Run writes leases, and shows those whose lease has lapsed as away, until ctx
// ends. A failure is the store's, which others report; the next renewal makes up for it.
func (t *Tracker) Run(ctx context.Context) {
	tick := time.NewTicker(lookEvery)
	defer tick.Stop()
	var tidied time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.woken:
		case <-tick.C:
			t.sweep(ctx)
		}
		now := t.now()
		renewed, left := t.due(now)
		for batch := range slices.Chunk(renewed, largestBatch) {
			t.renew(ctx, batch, now)
		}
		for batch := range slices.Chunk(left, largestBatch) {
			t.release(batch, now)
		}
		if now.Sub(tidied) > time.Hour {
			tidied = now
			_ = t.db.Write(store.SQL(`DELETE FROM presence WHERE here = FALSE AND here_until < $1`, now.Add(-keptFor).UnixMilli()))
		}
	}
}

// due takes the leases that need writing, and forgets those who have gone. A
// stream that came and went between two looks is in both lists.
func (t *Tracker) due(now time.Time) (renewed, left []place) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for at, v := range t.visits {
		if (v.streams > 0 || v.glimpsed || v.left) && v.until.Sub(now) < Lease/2 {
			renewed, v.until = append(renewed, at), now.Add(Lease)
		}
		v.glimpsed = false
		if v.left {
			left = append(left, at)
		}
		if v.left || v.streams == 0 && v.until.Before(now) {
			delete(t.visits, at)
		}
	}
	return renewed, left
}

// renew tells a table of anyone who was not at it before.
func (t *Tracker) renew(ctx context.Context, places []place, now time.Time) {
	games := make([]engine.GameID, len(places))
	for i, at := range places {
		games[i] = at.Game
	}
	known, _ := store.SelectIn[Sitter](ctx, t.db, `SELECT `+columns+` FROM presence WHERE game IN (?)`, games)
	var statements []store.Statement
	var changed []engine.GameID
	for _, at := range places {
		stayed := func(s Sitter) bool { return s.Game == at.Game && s.Player == at.Player && s.Here && s.Looking(now) }
		if !slices.ContainsFunc(known, stayed) {
			changed = append(changed, at.Game)
		}
		statements = append(statements, store.SQL(lease+`ON CONFLICT (game, player) DO UPDATE SET here = TRUE, here_until = $3, node = $4`,
			string(at.Game), string(at.Player), now.Add(Lease).UnixMilli(), t.node))
	}
	t.write(statements, changed)
}

// release leaves alone a lease that another node has renewed, where the player has another page open.
func (t *Tracker) release(places []place, now time.Time) {
	statements := make([]store.Statement, len(places))
	for i, at := range places {
		statements[i] = store.SQL(`UPDATE presence SET here_until = $3 WHERE game = $1 AND player = $2 AND node = $4`,
			string(at.Game), string(at.Player), now.UnixMilli(), t.node)
	}
	t.write(statements, nil)
}

// sweep is done by every node, so a node that dies leaves nobody at a table.
func (t *Tracker) sweep(ctx context.Context) {
	before := t.now().Add(-grace).UnixMilli()
	lapsed, _ := store.Select[place](ctx, t.db, `SELECT game, player FROM presence WHERE here = TRUE AND here_until < $1 LIMIT $2`,
		before, 5*largestBatch)
	for batch := range slices.Chunk(lapsed, largestBatch) {
		var statements []store.Statement
		var changed []engine.GameID
		for _, at := range batch {
			changed = append(changed, at.Game)
			statements = append(statements, store.SQL(`UPDATE presence SET here = FALSE WHERE game = $1 AND player = $2 AND here_until < $3`,
				string(at.Game), string(at.Player), before))
		}
		t.write(statements, changed)
	}
}

func (t *Tracker) write(statements []store.Statement, changed []engine.GameID) {
	slices.Sort(changed)
	changed = slices.Compact(changed)
	var touches []store.Statement
	for _, game := range changed {
		touches = append(touches, events.Touch(game))
	}
	err := t.db.Write(append(touches, statements...)...)
	if err == nil {
		for _, game := range changed {
			t.bus.Nudge(game)
		}
	}
}
