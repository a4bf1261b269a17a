package live

import (
	"net"
	"net/netip"

	"tenthousand/engine"
)

// Deprecated: this is English alone. Use [Hub.Serve].
func (h *Hub) Stream(conn net.Conn, game engine.GameID, viewer engine.PlayerID, address netip.Addr) {
	h.Serve(conn, game, Audience{Viewer: viewer}, address)
}
