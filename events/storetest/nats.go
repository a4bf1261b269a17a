package storetest

import (
	"math/rand/v2"
	"net"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// NATSServer is a real NATS server on a loopback port, which a test can stop and start.
type NATSServer struct {
	URL string
	// Token, if set, is asked of every client from the next start on.
	Token string

	t       testing.TB
	port    int
	running *server.Server
}

// NATS runs a server until the test ends.
func NATS(t testing.TB) *NATSServer {
	t.Helper()
	s := &NATSServer{t: t, port: FreePort(t)}
	s.Start()
	t.Cleanup(s.Stop)
	return s
}

// Start returns once the server takes connections, always on the same port.
func (s *NATSServer) Start() {
	s.t.Helper()
	var err error
	s.running, err = server.NewServer(&server.Options{Host: "127.0.0.1", Port: s.port, Authorization: s.Token, NoSigs: true, NoLog: true})
	if err != nil {
		s.t.Fatal(err)
	}
	s.running.Start()
	if !s.running.ReadyForConnections(time.Minute) {
		s.t.Fatal("NATS did not start")
	}
	s.URL = s.running.ClientURL()
}

// Stop drops every connection.
func (s *NATSServer) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}

// Connections counts those made since the server started, refused ones too.
func (s *NATSServer) Connections() int {
	varz, err := s.running.Varz(nil)
	if err != nil {
		s.t.Fatal(err)
	}
	return int(varz.TotalConnections)
}

// Listeners counts the subscriptions that a message on a subject would reach.
func (s *NATSServer) Listeners(subject string) int {
	return s.running.GlobalAccount().Interest(subject)
}

// FreePort finds a loopback port for a server that must come back at the same
// address. It is below those that the system hands out, so nothing takes it meanwhile.
func FreePort(t testing.TB) int {
	t.Helper()
	for range 100 {
		address := &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 20000 + rand.IntN(12000)}
		if listener, err := net.ListenTCP("tcp", address); err == nil {
			listener.Close()
			return address.Port
		}
	}
	t.Fatal("no port is free")
	return 0
}
