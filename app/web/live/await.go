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
	leave, err := h.hold(address)
	if err != nil {
		return err
	}
	defer leave()
	heard := make(chan struct{}, 1)
	stop := h.config.Bus.Listen(game, func(int) {
		select {
		case heard <- struct{}{}:
		default:
		}
	})
	defer stop()
	reading := context.WithoutCancel(ctx) // or the end of the wait would look like a fault of the store
	for {
		// What fails is tried at the next check.
		heads, _ := projection.Heads(reading, h.config.Store, []engine.GameID{game})
		for _, head := range heads {
			if g, err := h.config.Games.AtLeast(reading, game, head.Version); err == nil && ready(g) {
				return nil
			}
		}
		select {
		case <-heard:
		case <-time.After(checkEvery):
		case <-ctx.Done():
			return nil
		case <-h.open.Done():
			return nil
		}
	}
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
