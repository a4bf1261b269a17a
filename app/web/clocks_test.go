package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func friends(site *apptest.Site, options string) (game string, ann, bob *apptest.Client) {
	ann, bob = named(site, "Ann"), named(site, "Bob")
	game = ann.Create("seat=me&seat=open&" + options)
	bob.Post(game+"/join", "").Want(303)
	return game, ann, bob
}

func countdown(page apptest.Reply) string { return page.Text("[role=timer]") }

// runOut lets the mover's time run out, and returns the game once it has.
func runOut(site *apptest.Site, c *apptest.Client, game string, after time.Duration) apptest.Game {
	was := c.Game(game).Version
	site.Clock.Advance(after)
	return c.AwaitGame(game, "the time has run out", func(g apptest.Game) bool { return g.Version > was })
}

func TestAClockPassesTheTurnAndThreeInARowResignTheSeat(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "clock=10")
		told := bob.Stream(game)
		for i, allowed := range []time.Duration{5 * time.Minute, 5 * time.Minute, 10 * time.Second, 10 * time.Second} {
			if got, want := countdown(ann.Get(game)), fmt.Sprintf("%d:%02d", allowed/time.Minute, allowed%time.Minute/time.Second); got != want {
				t.Fatalf("turn %d has %s, want %s", i+1, got, want)
			}
			told.At(runOut(site, ann, game, allowed).Version).Want(200, "ran out of time")
		}
		end := runOut(site, ann, game, 10*time.Second)
		if !end.State.Players[0].Resigned || !end.State.Won(1) {
			t.Errorf("after three time-outs: %+v", end.Document)
		}
	})
}

func TestADeadlineMissedWhileTheServerWasAwayIsSetAfresh(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, _ := friends(site, "clock=10")
		runOut(site, ann, game, 5*time.Minute)
		before := runOut(site, ann, game, 5*time.Minute)

		site.Stop()
		site.Clock.Advance(16 * time.Second)
		site.Resume()
		ann.Forget()
		ann.Stream(game).Until(func(f apptest.Frame) bool { return countdown(f.Reply) == "0:10" })
		if got := ann.Game(game).Version; got != before.Version {
			t.Fatalf("the game went on to version %d while the server was away", got)
		}
		if g := runOut(site, ann, game, 12*time.Second); *g.Seat != 1 {
			t.Errorf("after the fresh deadline: %+v", g.Document)
		}
	})
}

func TestWithoutAClockTheOthersMayPassATurnAfterFiveSilentMinutes(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		site.Clock.Advance(5*time.Minute - time.Second)
		bob.Post(game+"/pass", "version=3").Want(422)
		if bob.Get(game).Find("#pass[hidden]").Length() != 1 {
			t.Error("the button shows too soon")
		}

		site.Clock.Advance(time.Second)
		if bob.Get(game).Find("#pass:not([hidden])").Length() != 1 {
			t.Error("the button does not show")
		}
		ann.Post(game+"/pass", "version=3").Want(422)
		site.Visitor().Post(game+"/pass", "version=3").Want(403)
		bob.Post(game+"/pass", "version=3").Want(303)
		ann.Get(game).Want(200, "You ran out of time", "Bob’s turn")
	})
}

func TestAWaitingRoomClosesAfterADayAndAnUntouchedGameAfterThirty(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		untouched, room := me.Create("seat=me&seat=easy"), me.Create("seat=me&seat=open")
		closed := runOut(site, me, room, 24*time.Hour)
		if status := me.Game(untouched).Status; status != engine.Playing {
			t.Fatalf("after a day the game is %s", status)
		}
		for _, g := range []apptest.Game{closed, runOut(site, me, untouched, 29*24*time.Hour)} {
			if g.Status != engine.Over || g.Winner != nil || g.ResultPoints != nil {
				t.Errorf("abandoned, it reads %+v", g.Document)
			}
		}
		me.Get(room).Want(200, "closed before the game began")
		me.Get(room + "/replay?at=2").Want(200)
		if figures := me.Get("/me").Text(".figures"); strings.Contains(figures, "Games") {
			t.Errorf("an abandoned game counts: %s", figures)
		}
	})
}

// shortClock is a game in which both have had their long first move.
func shortClock(site *apptest.Site, seconds string) (game string, ann *apptest.Client, before apptest.Game) {
	game, ann, _ = friends(site, "clock="+seconds)
	runOut(site, ann, game, 5*time.Minute)
	return game, ann, runOut(site, ann, game, 5*time.Minute)
}

func TestNobodyIsTimedOutForAShortStop(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, before := shortClock(site, "10")
		for _, stop := range []time.Duration{12 * time.Second, 9 * time.Second} {
			site.Stop()
			site.Clock.Advance(stop)
			site.Resume()
			ann.Forget()
			if f := ann.Stream(game).Until(func(f apptest.Frame) bool { return countdown(f.Reply) == "0:10" }); f.Version != before.Version {
				t.Fatalf("a stop of %s took the game to version %d", stop, f.Version)
			}
		}
	})
}

func TestNobodyIsTimedOutWhileTheStoreRefusesTheirMove(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, before := shortClock(site, "5")
		rename := func(from, to string) {
			if _, err := site.Store.SQL(t).Exec(`ALTER TABLE ` + from + ` RENAME TO ` + to); err != nil {
				t.Fatal(err)
			}
		}
		rename("readiness", "no_readiness")
		rename("events", "no_events")
		ann.Post(game+"/roll", fmt.Sprint("version=", before.Version)).Want(503)
		site.Clock.Advance(6 * time.Second)
		rename("no_events", "events")
		rename("no_readiness", "readiness")

		if f := ann.Stream(game).Until(func(f apptest.Frame) bool { return countdown(f.Reply) == "0:05" }); f.Version != before.Version {
			t.Fatalf("the game went on to version %d", f.Version)
		}
		if g := runOut(site, ann, game, 5*time.Second); *g.Seat != 1 {
			t.Errorf("after the fresh deadline: %+v", g.Document)
		}
	})
}

func TestSilenceWhileTheServerWasAwayDoesNotLetATurnBePassed(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, _, bob := friends(site, "")
		site.Stop()
		site.Clock.Advance(time.Hour)
		site.Resume()
		bob.Forget()
		bob.Post(game+"/pass", "version=3").Want(422)
		site.Clock.Advance(5 * time.Minute)
		bob.Post(game+"/pass", "version=3").Want(303)
	})
}
