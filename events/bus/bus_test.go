package bus_test

import (
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/bus"
	"tenthousand/events/storetest"
)

func connect(t *testing.T, url string) *bus.Bus {
	t.Helper()
	bus, err := bus.Connect(url, slog.New(slog.DiscardHandler))
	want(t, err, nil)
	t.Cleanup(bus.Close)
	return bus
}

// listen returns a check that these versions are the next to be heard.
func listen(t *testing.T, bus *bus.Bus, game engine.GameID) func(versions ...int) {
	t.Helper()
	heard := make(chan int, 16)
	stop, err := bus.Listen(game, func(version int) { heard <- version })
	want(t, err, nil)
	t.Cleanup(stop)
	return func(versions ...int) {
		t.Helper()
		for _, version := range versions {
			apptest.Await(t, "a message comes", func() bool { return len(heard) > 0 })
			if got := <-heard; got != version {
				t.Fatalf("heard %d, want %d", got, version)
			}
		}
	}
}

func TestAListenerHearsTheEventsAndNudgesOfItsOwnGame(t *testing.T) {
	t.Parallel()
	bus, err := bus.Embedded()
	want(t, err, nil)
	t.Cleanup(bus.Close)
	hears := listen(t, bus, "a")

	bus.Publish("b", messages(7))
	bus.Publish("a", messages(1, 2))
	bus.Nudge("a")

	hears(1, 2, 0)
}

func TestWithoutNATSANodeHearsItselfAndLaterHearsOthers(t *testing.T) {
	t.Parallel()
	nats := storetest.NATS(t)
	nats.Stop()
	bus := connect(t, nats.URL)
	hears := listen(t, bus, "a")
	bus.Publish("a", messages(1))
	bus.Nudge("a")
	hears(1, 0)

	nats.Start()
	apptest.Await(t, "the bus says that it missed messages", func() bool { return len(bus.Reconnected()) > 0 })
	apptest.Await(t, "it has subscribed", func() bool { return nats.Listeners("tenthousand.games.a") == 1 })
	connect(t, nats.URL).Publish("a", messages(2))
	hears(2)
}

func TestABusThatIsRefusedSaysWhyAndKeepsTrying(t *testing.T) {
	t.Parallel()
	nats := storetest.NATS(t)
	nats.Stop()
	nats.Token = "another"
	nats.Start()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	want(t, err, nil)
	defer log.Close()
	bus, err := bus.Connect(strings.Replace(nats.URL, "://", "://hunter2@", 1), slog.New(slog.NewTextHandler(log, nil)))
	want(t, err, nil)
	t.Cleanup(bus.Close)

	apptest.Await(t, "it has been refused often enough to give up", func() bool { return nats.Connections() > 3 })
	said, err := os.ReadFile(log.Name())
	want(t, err, nil)
	if text := strings.ToLower(string(said)); strings.Count(text, "authorization violation") != 1 || strings.Contains(text, "hunter2") {
		t.Errorf("the log reads %s", said)
	}
	nats.Stop()
	nats.Token = "hunter2"
	nats.Start()
	apptest.Await(t, "it is let in", bus.Connected)
}

// The client holds its lock from dialling until the server greets it. This one
// greets nobody, so a call that waited for the lock would find the client gone.
func TestAFrozenNATSHoldsUpNeitherMovesNorStreams(t *testing.T) {
	t.Parallel()
	frozen, err := net.Listen("tcp", "127.0.0.1:0")
	want(t, err, nil)
	defer frozen.Close()
	bus := connect(t, frozen.Addr().String())

	for attempt := range 10 { // a busy machine may miss the half-second of one attempt
		dialling, err := frozen.Accept()
		want(t, err, nil)
		defer dialling.Close()
		hears := listen(t, bus, engine.GameID(strconv.Itoa(attempt)))
		bus.Publish(engine.GameID(strconv.Itoa(attempt)), messages(1))
		if hears(1); bus.Connected() {
			t.Fatal("it counts as connected")
		}
		want(t, dialling.SetReadDeadline(time.Now().Add(50*time.Millisecond)), nil)
		if _, err := dialling.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
			return
		}
	}
	t.Error("every call waited until the client had given up dialling")
}
