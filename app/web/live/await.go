package live

import (
	"context"
	"net/netip"
	"time"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
)

// Await waits until a game is ready, ctx ends or the server stops. It counts as one of an address's streams.
func (h *Hub) Await(ctx context.Context, game engine.GameID, address netip.Addr, ready func(play.Game) bool) error {
	reading := context.WithoutCancel(ctx) // or the end of the wait would look like a fault of the store
	listen := func(heard func(int)) func() { return h.config.Bus.Listen(game, heard) }
	return h.await(ctx, address, listen, func() bool {
		// What fails is tried at the next check.
		heads, _ := projection.Heads(reading, h.config.Store, []engine.GameID{game})
		if len(heads) == 0 {
			return false
		}
		g, err := h.config.Games.AtLeast(reading, game, heads[0].Version)
		return err == nil && ready(g)
	})
}

// AwaitTournament is [Hub.Await] for a tournament.
func (h *Hub) AwaitTournament(ctx context.Context, id engine.TournamentID, address netip.Addr, ready func() bool) error {
	return h.await(ctx, address, func(heard func(int)) func() { return h.config.Bus.ListenToTournament(id, heard) }, ready)
}

// await asks whether something is ready at each message about it, and at every check.
func (h *Hub) await(ctx context.Context, address netip.Addr, listen func(heard func(int)) (stop func()), ready func() bool) error {
	leave, err := h.hold(address)
	if err != nil {
		return err
	}
	defer leave()
	heard := make(chan struct{}, 1)
	stop := listen(func(int) {
		select {
		case heard <- struct{}{}:
		default:
		}
	})
	defer stop()
	for !ready() {
		select {
		case <-heard:
		case <-time.After(checkEvery):
		case <-ctx.Done():
			return nil
		case <-h.open.Done():
			return nil
		}
	}
	return nil
}

func (h *Hub) hold(address netip.Addr) (leave func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.admits(address); err != nil {
		return nil, err
	}
	h.count(address, +1)
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.count(address, -1)
	}, nil
}
