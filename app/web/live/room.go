package live

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/views"
)

// room serves the watchers of one game, from one goroutine.
type room struct {
	game   engine.GameID
	config *Config
	wake   chan struct{}
	ctx    context.Context
	close  context.CancelFunc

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
}

func newRoom(game engine.GameID, config *Config) *room {
	r := &room{game: game, config: config, wake: make(chan struct{}, 1), watchers: map[*watcher]struct{}{}}
	r.ctx, r.close = context.WithCancel(context.Background())
	return r
}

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
	r.mu.Unlock()
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func (r *room) behind(version int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.shown.Version < version
}

func (r *room) run() {
	// Without a subscription the hub's checks still keep the room going.
	if stop, err := r.config.Bus.Listen(r.game, r.hear); err == nil {
		defer stop()
	}
	for {
		select {
		case <-r.wake:
			if err := r.update(); err != nil && r.ctx.Err() == nil {
				r.forget()
				r.config.Log.Warn("a table could not be pushed", "error", err)
			}
		case <-r.ctx.Done():
			return
		}
	}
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
	r.awaiting = slices.DeleteFunc(r.awaiting, func(viewer engine.PlayerID) bool { return !r.lacksOdds(g, viewer) })
	defer func() { r.awaitsOdds.Store(len(r.awaiting) > 0) }()

	frames := map[Audience][]byte{}
	for _, w := range r.recipients(g, newcomers, len(r.awaiting) < awaited) {
		to := w.Audience
		to.Viewer = g.DrawnFor(to.Viewer)
		if frames[to] == nil {
			if !slices.Contains(r.awaiting, to.Viewer) && r.lacksOdds(g, to.Viewer) {
				r.awaiting = append(r.awaiting, to.Viewer)
			}
			if frames[to], err = r.frame(g, to); err != nil {
				return err
			}
		}
		w.offer(frames[to])
	}
	return nil
}

func (r *room) lacksOdds(g play.Game, viewer engine.PlayerID) bool {
	return r.config.AwaitsOdds != nil && r.config.AwaitsOdds(r.ctx, g, viewer)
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

var scratch = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// frame is a table as one server-sent event, whose id is the game's version.
func (r *room) frame(g play.Game, to Audience) ([]byte, error) {
	html := scratch.Get().(*bytes.Buffer)
	defer scratch.Put(html)
	html.Reset()
	var err error
	if ctx := views.WithLanguage(r.ctx, to.Language); to.Television {
		err = r.config.RenderTelevision(ctx, html, g)
	} else {
		err = r.config.Render(ctx, html, g, to.Viewer)
	}
	if err != nil {
		return nil, err
	}
	frame := fmt.Appendf(make([]byte, 0, html.Len()+32), "id: %d\n", g.Version)
	// A carriage return ends a line of the stream too, so neither may pass as it is.
	for line := range bytes.Lines(html.Bytes()) {
		for part := range bytes.SplitSeq(bytes.TrimSuffix(line, []byte("\n")), []byte("\r")) {
			frame = append(append(append(frame, "data: "...), part...), '\n')
		}
	}
	return append(frame, '\n'), nil
}
