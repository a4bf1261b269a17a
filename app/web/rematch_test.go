package web_test

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func says(text string) func(apptest.Frame) bool {
	return func(f apptest.Frame) bool { return strings.Contains(f.Text("body"), text) }
}

func TestALatecomerIsToldWhyAndGetsASeatInTheRematch(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		cat, dan, table := site.Visitor(), named(site, "Dan"), ann.Stream(game)
		cat.Post(game+"/join", "").Want(303)
		cat.Get(game).Want(200, "All the seats were taken", "Ask for a seat")
		cat.Post(game+"/ask", "name=Cat&shown_name=Bold+Otter").Want(303)
		cat.Post(game+"/ask", "").Want(303)
		cat.Get(game).Want(200, "You will be invited")
		dan.Post(game+"/ask", "").Want(303)
		asking := table.Until(says("Dan")).Want(200, "Cat").Find(".requests li:contains('Dan') button").AttrOr("value", "")
		site.Visitor().Get(game).Lacks("Cat", "You will be invited")

		cat.Post(game+"/unask", "player="+asking).Want(403)
		bob.Post(game+"/unask", "player="+asking).Want(303)
		dan.Post(game+"/unask", "").Want(303)
		dan.Post(game+"/ask", "").Want(422, "kept the rematch to themselves")

		waiting := cat.Stream(game)
		bob.Post(game+"/resign", "").Want(303)
		ann.Get(game).Want(200, "with Cat too")
		next := ann.Post(game+"/rematch", "").Location()
		waiting.Until(says("your seat in the rematch"))
		dan.Get(next).Want(200, "held for the last game’s players", "Ask for a seat")
		for _, c := range []*apptest.Client{cat, bob} {
			if to := c.Post(game+"/rematch", "").Location(); to != next {
				t.Fatalf("accepting led to %s", to)
			}
		}
		if got := cat.Get(next).Want(200, "Series 0–1–0").Text(".scores bdi"); got != "BobAnnCat" {
			t.Errorf("the seats are %s", got)
		}
	})
}

func TestOnlyAsManyMayAskAsTheRematchCanSeatAndOnlyWhereGuestsWereInvited(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		host := site.Visitor()
		solo := host.Create("seat=me&seat=easy")
		site.Visitor().Get(solo).Lacks("Ask for a seat")
		site.Visitor().Post(solo+"/ask", "").Want(422, "not open to guests")

		game := host.Create("seat=me&seat=open" + strings.Repeat("&seat=local", 5))
		host.Post(game+"/start", "").Want(303)
		site.Visitor().Get(game).Want(200, "began before you had a seat")
		crowd, admitted := []*apptest.Client{site.Visitor(), site.Visitor(), site.Visitor(), site.Visitor(), site.Visitor()}, 0
		for _, reply := range atOnce(t, game+"/ask", "", crowd...) {
			if reply.Status == 303 {
				admitted++
			} else {
				reply.Want(422, "no seat left")
			}
		}
		if admitted != 2 {
			t.Errorf("%d were let ask for two seats", admitted)
		}
	})
}

func TestARematchOfferFollowsItsTable(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, cat := named(site, "Ann"), named(site, "Bob"), named(site, "Cat")
		game := ann.Create("seat=me&seat=open&seat=open")
		for _, route := range []string{"/join", "/resign"} {
			bob.Post(game+route, "").Want(303)
			cat.Post(game+route, "").Want(303)
		}
		result := cat.Stream(game)

		closed := ann.Post(game+"/rematch", "").Location()
		result.Until(says("A rematch has been offered"))
		ann.Post(closed+"/resign", "").Want(303)
		result.Until(says("Play again")).Lacks("offered")

		// From the closed table too, the offer is made again for the same seats.
		next := bob.Post(closed+"/rematch", "").Location()
		if to := ann.Post(game+"/rematch", "").Location(); to != next || next == closed {
			t.Fatalf("the new offer is at %s and at %s", next, to)
		}
		bob.Post(next+"/start", "").Want(303)
		result.Until(says("The rematch began without you")).Want(200, next).Lacks("offered", "Play again")
		ann.Get(game).Want(200, "The rematch has begun")
		if got := ann.Get(next).Want(200, "Series 0–1").Text(".scores bdi"); got != "BobAnn" {
			t.Errorf("the seats are %s", got)
		}
	})
}

func TestAnOfferThatTheFirstReleaseLeftClosedCanBeMadeAgain(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		bob.Post(game+"/resign", "").Want(303)
		closed := ann.Post(game+"/rematch", "").Location()
		ann.Post(closed+"/resign", "").Want(303)
		if _, err := site.Store.SQL(t).Exec(`UPDATE games SET rematch_of = $1 WHERE id = $2`, path.Base(game), path.Base(closed)); err != nil {
			t.Fatal(err)
		}
		if next := bob.Post(game+"/rematch", "").Location(); bob.Game(next).Status != engine.Waiting {
			t.Errorf("the offer led to %s", next)
		}
	})
}

func TestOfAnUndoAndARematchOnlyOneSucceeds(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, elsewhere := site.Visitor(), apptest.Start(t, site.Store).URL
		won := func() table {
			table := realDice(me, "classic,target=1000")
			table.roll("", "111234")
			table.bank("111")
			me.At(elsewhere).Get(table.path).Want(200, "Undo")
			return table
		}
		table := won()
		me.At(elsewhere).Post(table.path+"/rematch", "").Want(303)
		table.undo().Want(422, "its result stands").Lacks(`id="undo"`)

		for range 20 {
			table = won()
			var undo, rematch apptest.Reply
			var both sync.WaitGroup
			form := fmt.Sprint("version=", me.Game(table.path).Version)
			both.Go(func() { undo, _ = me.Try(http.MethodPost, table.path+"/undo", form) })
			both.Go(func() { rematch, _ = me.At(elsewhere).Try(http.MethodPost, table.path+"/rematch", "") })
			if both.Wait(); min(undo.Status, rematch.Status) != 303 || max(undo.Status, rematch.Status) != 422 {
				t.Fatalf("the undo got %d and the rematch %d", undo.Status, rematch.Status)
			}
		}
	})
}

// Each node here has a bus of its own, so no message ever passes between them.
func TestWhatChangesWithoutAnEventReachesAStreamThatTheBusDoesNot(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		bob.Post(game+"/resign", "").Want(303)
		far := bob.At(apptest.Start(t, site.Store).URL).Stream(game)
		far.Next()
		ann.Post(game+"/rematch", "").Want(303)
		far.Until(says("A rematch has been offered"))
	})
}

func TestARematchIsDeclinedFromTheResultAndIsThenNoNewsOfMine(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		cat := named(site, "Cat")
		cat.Post(game+"/ask", "").Want(303)
		bob.Post(game+"/resign", "").Want(303)
		next := ann.Post(game+"/rematch", "").Location()
		bob.Get("/").Want(200, next)
		bob.Get(next).Want(200, "Decline")
		awaitLooking(site, next, 2)

		decline := bob.Get(game).Find("#decline").AttrOr("formaction", "")
		for range 2 {
			if to := bob.Post(decline, "waiting_at=1").Location(); to != "/" {
				t.Errorf("declining leads to %q", to)
			}
		}
		bob.Get("/").Lacks(next)
		bob.Get(game).Lacks("Accept", "Decline")
		ann.Get(next).Want(200, "declined", "Waiting for 1 more player")

		cat.Post(next+"/join", "").Want(303)
		site.Clock.Advance(time.Hour)
		cat.Post(next+"/resign", "").Want(303)
		bob.Get("/").Lacks(next)
		ann.Get(next+"/dice").Want(200, "The dice check out")

		last := ann.Post(next+"/rematch", "").Location()
		cat.Post(last+"/resign", "waiting_at=1").Want(303)
		ann.Get(last).Want(200, "Cat declined", "Play again")
		ann.Get(last + "/dice").Want(200).Lacks("does not check out")
	})
}
