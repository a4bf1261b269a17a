package faults

import (
	"net/http"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

func TestPlayGoesOnWithoutNATSAndItMendsItself(t *testing.T) {
	slow(t)
	t.Parallel()
	store, nats := storetest.MigratedPostgres(t), storetest.NATS(t)
	nats.Stop()
	players, spectators := processtest.Node(t, store, "--nats-url="+nats.URL), processtest.Node(t, store, "--nats-url="+nats.URL)
	party := startParty(t, players.URL)
	guest, spectator := party.guests[0], apptest.NewClient(t, spectators.URL)
	stream, subject := spectator.Stream(guest.game), subjectOf(guest.game)
	expect := func(readiness string) {
		t.Helper()
		for _, node := range []string{players.URL, spectators.URL} {
			apptest.Await(t, readiness, func() bool {
				return strings.HasPrefix(guest.At(node).Get("/readyz").Want(http.StatusOK).Body, readiness)
			})
		}
		party.awaitMoves()
		stream.At(guest.Game(guest.game).Version + 1)
	}

	for range 2 { // first from start-up, and then in mid-game
		expect("ready, without NATS")
		nats.Start()
		expect("ready\n")
		apptest.Await(t, "the spectators' node has subscribed", func() bool { return nats.Listeners(subject) == 1 })
		nats.Stop()
	}
	party.account(spectators.URL)
}
