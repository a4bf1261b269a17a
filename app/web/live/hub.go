// Package live pushes tables to browsers as server-sent events. Each game that
// someone on this node is watching has a room, which listens on the bus,
// draws what has changed once for each audience, and offers it to every stream.
package live

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	"tenthousand/events/bus"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/views/table"
)

// checkEvery bounds how far behind a stream can be while the bus loses messages.
const checkEvery = 2 * time.Second

// ErrTooManyStreams refuses a stream that would exceed a limit.
var ErrTooManyStreams = refusal.Error{Kind: refusal.Limited, Code: "too_many_streams"}

// Config is what a hub reads from, and its limits.
type Config struct {
	Store *store.DB
	Bus   *bus.Bus
	Games *play.Games
	Log   *slog.Logger
	// Lay does, once for a viewer, all the work on a game's table that is the same in every language.
	Lay func(g *play.Game, viewer engine.PlayerID) Draw
	// AwaitsOdds reports whether a viewer's table would say more once the
	// game's odds are solved. It is asked again at every check until they are.
	AwaitsOdds func(ctx context.Context, g play.Game, viewer engine.PlayerID) bool

	MostStreams    int
	MostPerAddress int // 0 for no limit
}

// Draw writes a table for an audience, in the language of ctx, without the parts that are the same
// in since, which may be nil. It returns the table's parts, or nil if the next must be whole too.
type Draw func(ctx context.Context, w io.Writer, to Audience, since *table.Parts) (*table.Parts, error)

// Hub is every stream of this node.
type Hub struct {
	config  Config
	open    context.Context // ends when the hub stops
	stop    context.CancelFunc
	running sync.WaitGroup // streams and rooms

	mu        sync.Mutex
	rooms     map[engine.GameID]*room
	streams   int
	byAddress map[netip.Addr]int
}

// NewHub returns a hub with no streams.
func NewHub(config Config) *Hub {
	h := &Hub{config: config, rooms: map[engine.GameID]*room{}, byAddress: map[netip.Addr]int{}}
	h.open, h.stop = context.WithCancel(context.Background())
	return h
}

// Run makes up for messages that the bus dropped, until ctx ends. Then it ends
// every stream, and returns once they are gone.
func (h *Hub) Run(ctx context.Context) {
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for ctx.Err() == nil {
		select {
		case <-check.C:
			h.catchUp(ctx)
		case <-h.config.Bus.Reconnected():
			for _, r := range h.snapshot() {
				r.hear(0)
			}
		case <-ctx.Done():
		}
	}
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
}

// catchUp looks for what no message has announced. What fails is tried at the next check.
func (h *Hub) catchUp(ctx context.Context) {
	rooms := h.snapshot()
	games := slices.Collect(maps.Keys(rooms))
	heads, _ := projection.Heads(ctx, h.config.Store, games)
	for _, head := range heads {
		if r := rooms[head.ID]; r.behind(head.Version) {
			r.hear(head.Version)
		}
	}
	touches, _ := events.Touches(ctx, h.config.Store, games)
	for _, touched := range touches {
		if r := rooms[touched.Game]; r.touches != touched.Changes {
			r.touches = touched.Changes
			r.hear(0)
		}
	}
	for _, r := range rooms {
		if r.awaitsOdds.Load() {
			r.change(func() {})
		}
	}
}

func (h *Hub) snapshot() map[engine.GameID]*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return maps.Clone(h.rooms)
}

// Streams counts the open streams.
func (h *Hub) Streams() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.streams
}

// Rooms counts the games being watched, each of which is one subscription.
func (h *Hub) Rooms() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}

// Admits says whether an address may open another stream now.
func (h *Hub) Admits(address netip.Addr) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.admits(address)
}

func (h *Hub) admits(address netip.Addr) error {
	if h.streams >= h.config.MostStreams || h.config.MostPerAddress > 0 && h.byAddress[address] >= h.config.MostPerAddress {
		return ErrTooManyStreams
	}
	return nil
}

func (h *Hub) count(address netip.Addr, streams int) {
	h.streams += streams
	h.byAddress[address] += streams
	if h.byAddress[address] == 0 {
		delete(h.byAddress, address)
	}
}

// enter puts a watcher in a game's room, opening it if need be, and returns the way out.
func (h *Hub) enter(game engine.GameID, w *watcher, address netip.Addr) (leave func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() != nil {
		return nil, errors.New("the server is stopping")
	}
	if err := h.admits(address); err != nil {
		return nil, err
	}
	r := h.rooms[game]
	if r == nil {
		h.running.Add(1)
		r = newRoom(game, &h.config, h.running.Done)
		h.rooms[game] = r
	}
	r.add(w)
	h.count(address, +1)
	h.running.Add(1)

	return func() {
		defer h.running.Done()
		h.mu.Lock()
		defer h.mu.Unlock()
		h.count(address, -1)
		left := r.remove(w)
		if left == 0 {
			delete(h.rooms, game)
			r.close()
		}
	}, nil
}
