package live

import (
	"context"
	"net"
	"net/netip"
	"time"

	"tenthousand/engine"
)

const (
	heartbeatEvery = 15 * time.Second
	// slowestWrite frees a reader that has stalled. Shutdown does not wait for it.
	slowestWrite = 10 * time.Second
)

// The response has no length, so it ends with the connection.
const (
	opening = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-store\r\n" +
		"X-Content-Type-Options: nosniff\r\nX-Accel-Buffering: no\r\nConnection: close\r\n\r\n"
	refusal = "HTTP/1.1 429 Too Many Requests\r\nContent-Type: text/plain\r\nRetry-After: 5\r\nConnection: close\r\n\r\n"
	// It has a name, not just a comment, so that the page's script can notice its absence.
	heartbeat = ": still here\nevent: ping\n\n"
)

// watcher is one stream's place in a room.
type watcher struct {
	viewer engine.PlayerID
	// next holds only the latest frame. Each is a whole table, so a slow reader
	// skips some and holds up nobody.
	next chan []byte
}

// offer never blocks. Only the room's goroutine calls it.
func (w *watcher) offer(frame []byte) {
	select {
	case <-w.next:
	default:
	}
	w.next <- frame
}

// Stream answers on a raw connection with a game's table, first as it stands
// and then at each change, until the client leaves or the hub stops. The caller
// has checked that the viewer may see the game. It closes the connection.
func (h *Hub) Stream(conn net.Conn, game engine.GameID, viewer engine.PlayerID, address netip.Addr) {
	defer conn.Close()
	w := &watcher{viewer: viewer, next: make(chan []byte, 1)}
	leave, err := h.enter(game, w, address)
	if err != nil {
		send(conn, []byte(refusal+err.Error()+"\n"))
		return
	}
	defer leave()

	// A client says nothing after its request, so a read ends only when it has gone.
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		for ignored := make([]byte, 64); ; {
			if _, err := conn.Read(ignored); err != nil {
				return
			}
		}
	}()
	defer func() {
		conn.Close()
		<-gone
	}()
	defer context.AfterFunc(h.open, func() { conn.Close() })()

	quiet := time.NewTicker(heartbeatEvery)
	defer quiet.Stop()
	for frame := []byte(opening); send(conn, frame); {
		select {
		case frame = <-w.next:
		case <-quiet.C:
			frame = []byte(heartbeat)
		case <-gone:
			return
		}
	}
}

func send(conn net.Conn, frame []byte) bool {
	if conn.SetWriteDeadline(time.Now().Add(slowestWrite)) != nil {
		return false
	}
	_, err := conn.Write(frame)
	return err == nil
}
