package bus_test

import (
	"errors"
	"fmt"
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
	"tenthousand/events"
	"tenthousand/events/bus"
	"tenthousand/events/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func messages(versions ...int) (all []events.Message) {
	for _, version := range versions {
		all = append(all, events.Message{Version: version, JSON: fmt.Appendf(nil, `{"version":%d}`, version)})
	}
	return all
}

func connect(t *testing.T, url string) *bus.Bus {
	t.Helper()
	b, err := bus.Connect(url, slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(b.Close)
	return b
}

// listen returns a check that these versions are the next to be heard.
func listen(t *testing.T, b *bus.Bus, game engine.GameID) func(versions ...int) {
	t.Helper()
	heard := make(chan int, 16)
	t.Cleanup(b.Listen(game, func(version int) { heard <- version }))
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
	b, err := bus.Embedded()
	must(t, err)
	t.Cleanup(b.Close)
	hears := listen(t, b, "a")

	b.Publish("b", messages(7))
	b.Publish("a", messages(1, 2))
	b.Nudge("a")

	hears(1, 2, 0)
}

func TestWithoutNATSANodeHearsItselfAndLaterHearsOthers(t *testing.T) {
	t.Parallel()
	nats := storetest.NATS(t)
	nats.Stop()
	b := connect(t, nats.URL)
	hears := listen(t, b, "a")
	b.Publish("a", messages(1))
	b.Nudge("a")
	hears(1, 0)

	nats.Start()
	apptest.Await(t, "the bus says that it missed messages", func() bool { return len(b.Reconnected()) > 0 })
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
	must(t, err)
	defer log.Close()
	b, err := bus.Connect(strings.Replace(nats.URL, "://", "://hunter2@", 1), slog.New(slog.NewTextHandler(log, nil)))
	must(t, err)
	t.Cleanup(b.Close)

	apptest.Await(t, "it has been refused often enough to give up", func() bool { return nats.Connections() > 3 })
	said, err := os.ReadFile(log.Name())
	must(t, err)
	if text := strings.ToLower(string(said)); strings.Count(text, "authorization violation") != 1 || strings.Contains(text, "hunter2") {
		t.Errorf("the log reads %s", said)
	}
	nats.Stop()
	nats.Token = "hunter2"
	nats.Start()
	apptest.Await(t, "it is let in", b.Connected)
}

// The client holds its lock from dialling until the server greets it. This one
// greets nobody, so a call that waited for the lock would find the client gone.
func TestAFrozenNATSHoldsUpNeitherMovesNorStreams(t *testing.T) {
	t.Parallel()
	frozen, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer frozen.Close()
	b := connect(t, frozen.Addr().String())

	for attempt := range 10 { // a busy machine may miss the half-second of one attempt
		dialling, err := frozen.Accept()
		must(t, err)
		defer dialling.Close()
		hears := listen(t, b, engine.GameID(strconv.Itoa(attempt)))
		b.Publish(engine.GameID(strconv.Itoa(attempt)), messages(1))
		hears(1)
		if b.Connected() {
			t.Fatal("it counts as connected")
		}
		must(t, dialling.SetReadDeadline(time.Now().Add(50*time.Millisecond)))
		if _, err := dialling.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
			return
		}
	}
	t.Error("every call waited until the client had given up dialling")
}
