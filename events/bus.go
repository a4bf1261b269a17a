package events

import (
	"errors"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// Bus tells every node what was just stored. It may drop messages, so whoever
// listens must also read the store now and then.
type Bus struct {
	conn        *nats.Conn
	embedded    *server.Server
	reconnected chan struct{}
	local       listeners
}

// EmbeddedBus starts a NATS server in this process. It opens no port.
func EmbeddedBus() (*Bus, error) {
	embedded, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true, NoLog: true})
	if err != nil {
		return nil, err
	}
	embedded.Start()
	if !embedded.ReadyForConnections(10 * time.Second) {
		embedded.Shutdown()
		return nil, errors.New("the in-process NATS server did not start")
	}
	conn, err := nats.Connect("", nats.InProcessServer(embedded), nats.MaxReconnects(-1))
	if err != nil {
		embedded.Shutdown()
		return nil, err
	}
	return &Bus{conn: conn, embedded: embedded}, nil
}

// ConnectBus uses the NATS servers at a list of URLs. It does not wait for
// them: play goes on while they are away, and it keeps trying for ever.
func ConnectBus(addresses string, log *slog.Logger) (*Bus, error) {
	// The client's own message would quote the URL, password and all.
	badURL := errors.New("the NATS URL is not valid: it should look like nats://user:password@host:4222")
	if slices.ContainsFunc(strings.Split(addresses, ","), invalidNATSURL) {
		return nil, badURL
	}
	bus := &Bus{reconnected: make(chan struct{}, 1)}
	connected := func(*nats.Conn) {
		log.Info("NATS is connected")
		select {
		case bus.reconnected <- struct{}{}:
		default:
		}
	}
	conn, err := nats.Connect(addresses,
		nats.Name("tenthousand"),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(500*time.Millisecond),
		nats.ReconnectBufSize(-1), // stale news is of no use: listeners read the store on reconnecting
		nats.Timeout(500*time.Millisecond), nats.FlusherTimeout(time.Second), nats.PingInterval(5*time.Second),
		nats.ConnectHandler(connected), nats.ReconnectHandler(connected), nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("NATS is away", "error", err) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS complains", "error", err) }),
	)
	if err != nil {
		return nil, badURL
	}
	if !conn.IsConnected() {
		log.Warn("NATS is away; trying again in the background")
	}
	bus.conn = conn
	return bus, nil
}

func invalidNATSURL(address string) bool {
	if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
		address = "nats://" + address
	}
	u, err := url.Parse(address)
	return err != nil || u.Hostname() == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme)
}

// Reconnected signals each time that messages may have been missed.
func (b *Bus) Reconnected() <-chan struct{} { return b.reconnected }

// Connected reports whether messages can be sent now.
func (b *Bus) Connected() bool { return b.conn.IsConnected() }

// Close sends what is buffered and disconnects.
func (b *Bus) Close() {
	b.conn.Close()
	if b.embedded != nil {
		b.embedded.Shutdown()
		b.embedded.WaitForShutdown()
	}
}
