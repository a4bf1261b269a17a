package web

import (
	"io"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"
)

const (
	slowestAnswer = 30 * time.Second
	// mostDiscarded bounds what is waited for of a refused request. The request's own deadline bounds the time.
	mostDiscarded = 8 << 20
)

// refuseUnread answers a request that was not read to its end, and lets the rest of it arrive. fasthttp would close at once,
// which resets the connection, and a browser then shows a fault of the network instead of the answer.
func (s *Server) refuseUnread(c *fiber.Ctx, cause error) error {
	err := s.Site.Fail(c, cause)
	conn, ok := c.Context().Conn().(*net.TCPConn)
	if err != nil || !ok {
		return err
	}
	c.Response().SetConnectionClose()
	// These fail only when the sender has gone. The connection still has the deadline of its last answer.
	_ = conn.SetWriteDeadline(time.Now().Add(slowestAnswer))
	_, _ = c.Response().WriteTo(conn)
	_ = conn.CloseWrite()
	_, _ = io.CopyN(io.Discard, conn, mostDiscarded)
	return nil
}
