package events_test

import (
	"log/slog"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/storetest"
)

func connect(t *testing.T, url string) *events.Bus {
	t.Helper()
	bus, err := events.ConnectBus(url, slog.New(slog.DiscardHandler))
	want(t, err, nil)
	t.Cleanup(bus.Close)
	return bus
}

// listen returns a check that these versions are the next to be heard.
func listen(t *testing.T, bus *events.Bus, game engine.GameID) func(versions ...int) {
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
	bus, err := events.EmbeddedBus()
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
