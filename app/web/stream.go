package web

import (
	"net"

	"github.com/gofiber/fiber/v2"
)

// stream hands the connection to the hub. Taking it over from Fiber saves a
// pipe and its buffers for each stream, and shows at once when a client leaves.
func (s *Server) stream(r *request) error {
	id := r.gameID()
	if err := s.Games.MayWatch(r.ctx, id, r.me.ID); err != nil {
		return err
	}
	if err := s.hub.Admits(r.network()); err != nil {
		return err
	}
	if r.Method() == fiber.MethodHead {
		r.Set(fiber.HeaderContentType, "text/event-stream")
		return nil
	}
	viewer := r.me.ID
	if r.spectating() {
		viewer = ""
	} else if g, err := s.Games.AtLeast(r.ctx, id, 1); err == nil {
		s.askForOdds(r, g)
	}
	// r is not to be touched once this returns, and closing fasthttp's wrapper would close nothing.
	network, conn := r.network(), r.Context().Conn()
	r.Context().HijackSetNoResponse(true)
	// Returning at once lets go of the request and its 16 KB buffer. The hub owns the goroutine.
	r.Context().Hijack(func(net.Conn) { go s.hub.Stream(conn, id, viewer, network) })
	return nil
}
