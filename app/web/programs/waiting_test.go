package programs_test

import (
	"fmt"
	"net/http"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/engine"
)

func TestComputersMoveAtOnceForAProgramThatWaits(t *testing.T) {
	site := apptest.One(t, slowComputers)
	me := site.Visitor()
	game := post(me, "/games", "seat=easy&seat=medium&seat=me&target=2000&wait=on")
	for game.Status == engine.Playing {
		if *game.Seat != 2 {
			t.Fatalf("the answer came at the turn of seat %d", *game.Seat)
		}
		game = move(me, pathOf(game), "&wait=on")
	}
	me.Verify(pathOf(game))

	unhurried := post(me, "/games", "seat=easy&seat=me")
	if unhurried.Version != 2 || *get(me, pathOf(unhurried)+".json?wait=on").Seat != 1 {
		t.Error("the computer moves without being waited for, or not for a GET")
	}
}

// waitFor makes a request that is to wait, and returns once it does.
func waitFor(site *apptest.Site, c *apptest.Client, game string, waiting int) <-chan apptest.Reply {
	answered := make(chan apptest.Reply, 1)
	go func() {
		reply, _ := c.Try(http.MethodGet, game+".json?wait=on&events=off", "")
		answered <- reply
	}()
	apptest.NewClient(site.T, site.Metrics).AwaitPage("", fmt.Sprint("tenthousand_streams ", waiting, " "))
	return answered
}

func withMetrics(s *node.Settings) { s.MetricsAddr = "127.0.0.1:0" }

func TestAProgramWaitsForAPersonAtAnotherNode(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, bot := site.Visitor(), other.Visitor()
		game := ann.Create("seat=me&seat=open")
		if joined := post(bot, game+"/join", ""); fmt.Sprint(joined.YourSeats) != "[1]" {
			t.Errorf("it has the seats %v", joined.YourSeats)
		}
		answered := make(chan apptest.Reply, 1)
		go func() {
			reply, _ := bot.Try(http.MethodGet, game+".json?wait=on", "")
			answered <- reply
		}()
		apptest.TakeTurn(game, ann)
		var got struct{ Seat int }
		if (<-answered).Decode(&got); got.Seat != 1 {
			t.Errorf("the answer came at the turn of seat %d", got.Seat)
		}
		move(bot, game, "")
		ann.Get(game).Want(200, "Played by a program")
	})
}

func TestWaitingHoldsUpNoOtherRequestRushesNoPersonAndEndsWithTheServer(t *testing.T) {
	site := apptest.One(t, slowComputers, withMetrics, func(s *node.Settings) { s.RateLimit = true })
	ann, bot := site.Visitor(), site.Visitor()
	game := ann.Create("seat=easy&seat=me&seat=open")
	post(bot, game+"/join", "")
	var answers []<-chan apptest.Reply
	for n := range 3 { // which is more than a player's pages at once
		answers = append(answers, waitFor(site, bot, game, n+1))
	}
	if version := bot.Game(game).Version; version != 3 {
		t.Errorf("the computer has moved on to version %d", version)
	}
	site.Stop()
	for _, answered := range answers {
		(<-answered).Want(200, `"version":3`)
	}
}
