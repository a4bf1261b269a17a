package faults

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func midTurn(g apptest.Game) bool { return g.TurnPoints > 0 && len(g.Faces) > 0 }

func TestAPersonResumesInMidTurnWithTheSameDiceAndPoints(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		node := processtest.Node(t, store)
		me := apptest.NewClient(t, node.URL)
		game := me.Create(longGame)
		before := apptest.PlayUntil(game, midTurn, me)

		node.Kill()
		me = me.At(processtest.Node(t, store).URL)

		after := me.Game(game)
		if after.Version != before.Version || after.TurnPoints != before.TurnPoints || !slices.Equal(after.Faces, before.Faces) {
			t.Fatalf("%d points and %v became %d and %v", before.TurnPoints, before.Faces, after.TurnPoints, after.Faces)
		}
		me.Move(game, after)
	})
}

func TestAnotherNodeFinishesAComputersTurn(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		first := processtest.Node(t, store, "--pace=100ms")
		// On SQLite the other node is a restart.
		other := func() *processtest.Process { return processtest.Node(t, store) }
		if store.URL != "" {
			running := other()
			other = func() *processtest.Process { return running }
		}
		me := apptest.NewClient(t, first.URL)
		var game string
		var before apptest.Game
		for !midTurn(before) {
			game = me.Create("seat=medium&seat=medium&seat=medium&target=2000")
			before = me.AwaitGame(game, "a computer is in mid-turn", func(g apptest.Game) bool { return midTurn(g) || g.Status == engine.Over })
		}

		first.Kill()
		me = me.At(other().URL)

		end := me.AwaitGame(game, "the game is over", func(g apptest.Game) bool { return g.Status == engine.Over })
		for i, record := range before.Events {
			if was, is := asJSON([]engine.Event{record.Event}), asJSON([]engine.Event{end.Events[i].Event}); was != is {
				t.Fatalf("event %d was %s, and is %s", i+1, was, is)
			}
		}
		if report, err := audit.Check(strings.NewReader(me.Get(game + ".json").Body)); err != nil || !report.DiceChecked {
			t.Fatalf("the game does not check out: %+v, %v", report, err)
		}
	})
}

func TestSIGTERMEndsStreamsAndFinishesMovesInFlight(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		node := processtest.Node(t, store)
		party := startParty(t, node.URL)
		stream := party.guests[0].Stream(party.guests[0].game)
		me, cookie := apptest.NewClient(t, node.URL), "tenthousand="+string(player.NewToken())
		game := me.Post("/games", longGame, "Cookie", cookie).Location()
		finish := beginPost(t, node.URL+game+"/roll", cookie, "version=2")

		exit := make(chan int, 1)
		go func() { exit <- node.Terminate() }()
		awaitEnd(stream)

		status, code := finish(), <-exit
		if status != http.StatusSeeOther || code != 0 {
			t.Fatalf("the move in flight got %d, and the exit code is %d:\n%s", status, code, node.Log())
		}
		node = processtest.Node(t, store)
		party.account(node.URL)
		if me.At(node.URL).Game(game).Version == 2 {
			t.Fatal("the move in flight was lost")
		}
	})
}

// beginPost returns once the server has begun on a post and is waiting for its body.
func beginPost(t *testing.T, address, cookie, form string) (finish func() int) {
	u, err := url.Parse(address)
	check(t, err)
	conn, err := net.Dial("tcp", u.Host)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	in := bufio.NewReader(conn)
	status := func() int {
		response, err := http.ReadResponse(in, nil)
		check(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	const head = "POST %s HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
	fmt.Fprintf(conn, head, u.Path, u.Host, cookie, len(form))
	got := status()
	if got != http.StatusContinue {
		t.Fatalf("status %d before the body", got)
	}
	return func() int {
		fmt.Fprint(conn, form)
		return status()
	}
}
