// Package bus is NATS, the messenger between nodes.
package bus

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// Bus tells every node what was just stored. It may drop messages, so whoever
// listens must also read the store now and then.
type Bus struct {
	conn        *nats.Conn
	embedded    *server.Server
	outbox      *outbox
	local       listeners // are told directly, whatever state NATS is in, so NATS does not echo
	inbox       *inbox
	connected   atomic.Bool // asking the client would wait for its lock
	reconnected chan struct{}
}

// Embedded starts a NATS server in this process. It opens no port.
func Embedded() (*Bus, error) {
	embedded, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true, NoLog: true})
	if err != nil {
		return nil, err
	}
	embedded.Start()
	if !embedded.ReadyForConnections(10 * time.Second) {
		embedded.Shutdown()
		return nil, errors.New("the in-process NATS server did not start")
	}
	conn, err := nats.Connect("", nats.InProcessServer(embedded), nats.MaxReconnects(-1), nats.NoEcho())
	if err != nil {
		embedded.Shutdown()
		return nil, err
	}
	bus := &Bus{conn: conn, embedded: embedded, outbox: openOutbox(conn), inbox: openInbox()}
	bus.connected.Store(true)
	return bus, nil
}

// Connect uses the NATS servers at a list of URLs. It does not wait for
// them: play goes on while they are away, and it keeps trying for ever.
func Connect(addresses string, log *slog.Logger) (*Bus, error) {
	// The client's own message would quote the URL, password and all.
	badURL := errors.New("the NATS URL is not valid: it should look like nats://user:password@host:4222")
	if slices.ContainsFunc(strings.Split(addresses, ","), invalidNATSURL) {
		return nil, badURL
	}
	bus := &Bus{reconnected: make(chan struct{}, 1)}
	var logged string // the client calls its handlers one at a time
	connected := func(*nats.Conn) {
		log.Info("NATS is connected")
		logged = ""
		bus.connected.Store(true)
		select {
		case bus.reconnected <- struct{}{}:
		default:
		}
	}
	// It tries twice a second, so a reason is logged only when it changes.
	away := func(_ *nats.Conn, err error) {
		bus.connected.Store(false)
		if reason := reasonOf(err); reason != logged {
			logged = reason
			log.Warn("NATS is away; trying again in the background", "error", reason)
		}
	}
	complains := func(conn *nats.Conn, _ *nats.Subscription, err error) {
		if conn.IsConnected() {
			log.Warn("NATS complains", "error", err)
		}
	}
	conn, err := nats.Connect(addresses,
		nats.Name("tenthousand"), nats.NoEcho(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(500*time.Millisecond),
		nats.ReconnectBufSize(-1), // stale news is of no use: listeners read the store on reconnecting
		nats.Timeout(500*time.Millisecond), nats.FlusherTimeout(time.Second), nats.PingInterval(5*time.Second),
		nats.ConnectHandler(connected), nats.ReconnectHandler(connected), nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(away), nats.ReconnectErrHandler(away), nats.ErrorHandler(complains),
	)
	if err != nil {
		return nil, badURL
	}
	bus.conn, bus.outbox, bus.inbox = conn, openOutbox(conn), openInbox()
	if conn.IsConnected() {
		bus.connected.Store(true) // the handler may have yet to run
	}
	return bus, nil
}

// reasonOf leaves out a connection's own port, which differs at each attempt.
func reasonOf(err error) string {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = &net.OpError{Op: op.Op, Net: op.Net, Addr: op.Addr, Err: op.Err}
	}
	return cmp.Or(err, io.EOF).Error()
}

func invalidNATSURL(address string) bool {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = "nats://" + address
	}
	u, err := url.Parse(address)
	return err != nil || u.Hostname() == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme)
}

// Reconnected signals each time that messages may have been missed.
func (b *Bus) Reconnected() <-chan struct{} { return b.reconnected }

// Connected reports whether messages can be sent now.
func (b *Bus) Connected() bool { return b.connected.Load() }

// Close sends what is buffered and disconnects.
func (b *Bus) Close() {
	b.outbox.close()
	b.conn.Close()
	b.inbox.close()
	b.connected.Store(false)
	if b.embedded != nil {
		b.embedded.Shutdown()
		b.embedded.WaitForShutdown()
	}
}
