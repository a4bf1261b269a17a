package live

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"tenthousand/app/play"
	"tenthousand/app/warm"
	"tenthousand/engine"
)

// room serves the watchers of one game, from one goroutine at a time. It has none while nothing changes.
type room struct {
	game   engine.GameID
	config *Config
	ctx    context.Context
	cancel context.CancelFunc
	gone   func() // tells the hub, once the room has closed

	stopListening func() // nil until the first look

	touches int // as of the hub's last check, which alone uses it
	// awaiting is the viewers whose table lacked the odds. The hub reads only awaitsOdds.
	awaiting   []engine.PlayerID
	awaitsOdds atomic.Bool

	mu        sync.Mutex
	watchers  map[*watcher]struct{}
	newcomers []*watcher // have yet to be sent anything
	heard     int        // the highest version announced since the last look
	nudged    bool
	shown     play.Game
	changed   bool // since the last look
	working   bool
}

func newRoom(game engine.GameID, config *Config, gone func()) *room {
	r := &room{game: game, config: config, gone: gone, watchers: map[*watcher]struct{}{}}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	return r
}

func (r *room) close() { r.change(r.cancel) }

func (r *room) add(w *watcher) {
	r.change(func() {
		r.watchers[w] = struct{}{}
		r.newcomers = append(r.newcomers, w)
	})
}

// remove returns how many watchers are left.
func (r *room) remove(w *watcher) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.watchers, w)
	return len(r.watchers)
}

// hear takes note of a new version or, with 0, of a change that has none.
func (r *room) hear(version int) {
	r.change(func() { r.heard, r.nudged = max(r.heard, version), r.nudged || version == 0 })
}

func (r *room) change(note func()) {
	r.mu.Lock()
	note()
	idle := !r.working
	r.changed, r.working = true, true
	r.mu.Unlock()
	if idle {
		warm.Go(r.work)
	}
}

func (r *room) behind(version int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.shown.Version < version
}

// work catches up with the changes. A closed room stays marked as working, so it never starts again.
func (r *room) work() {
	if r.stopListening == nil {
		r.stopListening = r.config.Bus.Listen(r.game, r.hear)
	}
	for r.takeChange() {
		if r.ctx.Err() != nil {
			r.stopListening()
			r.gone()
			return
		}
		if err := r.update(); err != nil && r.ctx.Err() == nil {
			r.forget()
			r.config.Log.Warn("a table could not be pushed", "error", err)
		}
	}
}

func (r *room) takeChange() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.working, r.changed = r.changed, false
	return r.working
}

// update sends the game as it now stands to whoever has not seen that. A move
// is stored whole, so its first event already leads to all of it.
func (r *room) update() (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	g, newcomers, err := r.look()
	if err != nil {
		return err
	}
	awaited := len(r.awaiting)
	r.awaiting = slices.DeleteFunc(r.awaiting, func(viewer engine.PlayerID) bool { return !r.config.AwaitsOdds(r.ctx, g, viewer) })
	defer func() { r.awaitsOdds.Store(len(r.awaiting) > 0) }()

	return r.push(&g, r.recipients(g, newcomers, len(r.awaiting) < awaited))
}

// look reads the store for a nudge, and once for all the newcomers who are
// waiting: their first table must be the current one.
func (r *room) look() (g play.Game, newcomers []*watcher, err error) {
	r.mu.Lock()
	version, nudged, newcomers := max(r.heard, r.shown.Version), r.nudged, r.newcomers
	r.heard, r.nudged, r.newcomers = 0, false, nil
	r.mu.Unlock()
	if nudged || len(newcomers) > 0 {
		g, err = r.config.Games.Load(r.ctx, r.game)
	} else {
		g, err = r.config.Games.AtLeast(r.ctx, r.game, version)
	}
	return g, newcomers, err
}

// recipients is everyone if g looks new or its odds have just been solved, and otherwise just the newcomers.
func (r *room) recipients(g play.Game, newcomers []*watcher, solved bool) []*watcher {
	r.mu.Lock()
	defer r.mu.Unlock()
	old := r.shown
	r.shown = g
	if g.Version == old.Version && g.Stamp() == old.Stamp() && !solved {
		return newcomers
	}
	return slices.AppendSeq(make([]*watcher, 0, len(r.watchers)), maps.Keys(r.watchers))
}

// forget makes the hub's next check send the table to everyone, after a failure.
func (r *room) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.shown, r.nudged = play.Game{}, true
}
