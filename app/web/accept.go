package web

import (
	"errors"
	"log/slog"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/valyala/fasthttp"
)

// steadyListener waits out a failure to accept, such as running out of files.
// fasthttp takes any such error for the end of the server.
type steadyListener struct {
	net.Listener
	log    *slog.Logger
	warned time.Time
}

func (l *steadyListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if !errors.As(err, new(syscall.Errno)) {
			return conn, err
		}
		if time.Since(l.warned) > time.Minute {
			l.warned = time.Now()
			l.log.Warn("new connections have to wait", "error", err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// silentConns are those that have yet to send anything, as a browser opens some in advance.
// A shutdown of fasthttp waits for them for longer than its grace, and then leaves them open.
type silentConns struct{ open sync.Map }

func (s *silentConns) note(conn net.Conn, state fasthttp.ConnState) {
	if state == fasthttp.StateNew {
		s.open.Store(conn, nil)
	} else {
		s.open.Delete(conn)
	}
}

// hurry closes them, after a moment for a request that is on its way.
// A deadline would not do: fasthttp replaces it when it first turns to a connection.
func (s *silentConns) hurry() {
	time.AfterFunc(time.Second, func() {
		for conn := range s.open.Range {
			conn.(net.Conn).Close()
		}
	})
}

const (
	mostStreams           = 20000
	mostStreamsPerAddress = 1000
)

// StreamsAllowed is how many streams a node takes, and how many from one address (0 for no limit). It leaves a share
// of the process's files to the store and to ordinary requests, so that people can still move when no more can watch.
func StreamsAllowed(rateLimit bool) (all, perAddress int) {
	const leastSpared = 96
	files := openFilesAllowed()
	all = min(mostStreams, max(files-max(files/4, leastSpared), files/4))
	if rateLimit {
		perAddress = min(mostStreamsPerAddress, all/2)
	}
	return all, perAddress
}
