package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestAClockPassesTheTurnAndThreeInARowResignTheSeat(t *testing.T) {
	storetest.Slow(t)
	site := apptest.One(t)
	game, ann, bob := site.Friends("clock=10")
	told := bob.Stream(game)
	for _, allowed := range []time.Duration{5 * time.Minute, 5 * time.Minute, 10 * time.Second, 10 * time.Second} {
		ann.Get(game).WantText("[role=timer]", fmt.Sprintf("%d:%02d", allowed/time.Minute, allowed%time.Minute/time.Second))
		told.At(site.RunOut(ann, game, allowed).Version).Want(200, "ran out of time")
	}
	end := site.RunOut(ann, game, 10*time.Second)
	if !end.State.Players[0].Resigned || !end.State.Won(1) {
		t.Errorf("after three time-outs: %+v", end.Document)
	}
}

func TestWithoutAClockTheOthersMayPassATurnAfterFiveSilentMinutes(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("")
	site.Clock.Advance(5*time.Minute - time.Second)
	bob.Post(game+"/pass", "version=3").Want(422)
	bob.Get(game).WantCount("#pass[hidden]", 1)

	site.Clock.Advance(time.Second)
	bob.Get(game).WantCount("#pass:not([hidden])", 1)
	ann.Post(game+"/pass", "version=3").Want(422)
	site.Visitor().Post(game+"/pass", "version=3").Want(403)
	bob.Post(game+"/pass", "version=3").Want(303)
	ann.Get(game).Want(200, "You ran out of time", "Bob’s turn")
}

func TestAWaitingRoomClosesAfterADayAndAnUntouchedGameAfterThirty(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		untouched, room := me.Create("seat=me&seat=easy"), me.Create("seat=me&seat=open")
		closed := site.RunOut(me, room, 24*time.Hour)
		me.WantStatus(untouched, engine.Playing)
		for _, g := range []apptest.Game{closed, site.RunOut(me, untouched, 29*24*time.Hour)} {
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
	game, ann, _ = site.Friends("clock=" + seconds)
	site.RunOut(ann, game, 5*time.Minute)
	return game, ann, site.RunOut(ann, game, 5*time.Minute)
}

func TestADeadlineIsSetAfreshAfterAStopHoweverShort(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, before := shortClock(site, "10")
		for _, stop := range []time.Duration{16 * time.Second, 12 * time.Second, 9 * time.Second} {
			site.Restart(stop, ann)
			f := ann.Stream(game).Until(func(f apptest.Frame) bool { return f.Countdown() == "0:10" })
			if f.Version != before.Version {
				t.Fatalf("a stop of %s took the game to version %d", stop, f.Version)
			}
		}
		if g := site.RunOut(ann, game, 12*time.Second); *g.Seat != 1 {
			t.Errorf("after the fresh deadline: %+v", g.Document)
		}
	})
}

func TestNobodyIsTimedOutWhileTheStoreRefusesTheirMove(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, before := shortClock(site, "5")
		rename := func(from, to string) { site.Exec(`ALTER TABLE ` + from + ` RENAME TO ` + to) }
		rename("readiness", "no_readiness")
		rename("events", "no_events")
		ann.Post(game+"/roll", fmt.Sprint("version=", before.Version)).Want(503)
		site.Clock.Advance(6 * time.Second)
		rename("no_events", "events")
		rename("no_readiness", "readiness")

		if f := ann.Stream(game).Until(func(f apptest.Frame) bool { return f.Countdown() == "0:05" }); f.Version != before.Version {
			t.Fatalf("the game went on to version %d", f.Version)
		}
		if g := site.RunOut(ann, game, 5*time.Second); *g.Seat != 1 {
			t.Errorf("after the fresh deadline: %+v", g.Document)
		}
	})
}

func TestSilenceWhileTheServerWasAwayDoesNotLetATurnBePassed(t *testing.T) {
	site := apptest.One(t)
	game, _, bob := site.Friends("")
	site.Restart(time.Hour, bob)
	bob.Post(game+"/pass", "version=3").Want(422)
	site.Clock.Advance(5 * time.Minute)
	bob.Post(game+"/pass", "version=3").Want(303)
}

func TestAClockIsNotKeptWaitingByDailiesThatCloseTogether(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		closes := engine.DayOf(site.Clock.Now()).Closes()
		daily := site.Visitor()
		game := daily.BeginDaily()
		// Rows that stay due however often they are looked at stand in for more Dailies than can be closed in time.
		site.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
			INSERT INTO games (id, version, status, listed, solo, unattended, summary, scores, mover, created_at, updated_at, due_at, idle)
			SELECT 'crowd' || i, version, status, listed, solo, unattended, summary, scores, mover, created_at, updated_at, due_at, idle
			FROM games, n`)
		site.Exec(`INSERT INTO events (game, version, body)
			SELECT g.id, 1, (SELECT body FROM events WHERE version = 1) FROM games g WHERE g.id LIKE 'crowd%'`)
		site.Exec(`UPDATE games SET due_at = due_at - 1 WHERE id LIKE 'crowd%'`)

		site.Clock.Set(closes.Add(-5*time.Minute + time.Second))
		timed, ann, _ := site.Friends("clock=10")
		if g := site.RunOut(ann, timed, 5*time.Minute); *g.Seat != 1 || daily.Game(game).Status != engine.Playing {
			t.Errorf("the clock ran out as %+v, or only once the crowd was gone", g.Document)
		}
	})
}
