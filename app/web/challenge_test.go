package web_test

import (
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

func challenge(from, to *apptest.Client, form string) string {
	from.T.Helper()
	return from.Post(pageOf(to)+"/challenge", form).Location()
}

func TestAChallengeWaitsOnHomeForTheOneWhoWasChallenged(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, cat := named(site, "Ann"), named(site, "Bob"), site.Visitor()
		ann.Get(pageOf(bob)).Want(200, pageOf(bob)+"/challenge")
		ann.Get(pageOf(ann)).Lacks("/challenge", "/block")
		ann.Post(pageOf(ann)+"/challenge", "").Want(422, "That player is you")
		ann.Post("/players/nobody/challenge", "").Want(404)
		ann.Post(pageOf(bob)+"/challenge", "clock=7200").Want(422, "86400")

		bob.Get("/news?waiting=0", fromHtmx...).Want(200).Lacks("waits for you")
		taps := atOnce(t, pageOf(bob)+"/challenge", "rules=zilch", ann, ann, ann)
		game := challenge(bob, ann, "")
		for _, tap := range taps {
			if tap.Location() != game {
				t.Fatal("two challenges wait between two players")
			}
		}
		bob.Get("/news?waiting=0", fromHtmx...).Want(200, "Something new waits for you")
		cat.Post(game+"/join", "").Want(303)
		cat.Post(game+"/ask", "").Want(422)
		site.Clock.Advance(6 * 24 * time.Hour)
		bob.Get("/").Want(200, "A challenge for you", "Ann", "Zilch rules · 1 day a move")
		bob.Get(game).Want(200, "Ann challenges you")
		bob.Post(game+"/join", "").Want(303)
		if g := ann.Game(game); g.Status != engine.Playing || "/players/"+string(g.State.Players[1].Player) != pageOf(bob) {
			t.Fatalf("the game is %s, with %v", g.Status, g.State.Players)
		}
		bob.Post(game+"/resign", "waiting_at=1").Want(409) // Decline, on a stale page

		replaced, second := challenge(ann, bob, ""), challenge(ann, bob, "clock=259200")
		if ann.Game(replaced).Status != engine.Over || ann.Game(second).State.Setup.Clock != engine.ThreeDays {
			t.Error("other terms do not replace a challenge")
		}
		site.Clock.Advance(time.Minute)
		if bob.Post(second+"/resign", "waiting_at=1").Location() != "/" || second == game {
			t.Error("declining does not lead Home")
		}
		verifies(ann, second)
		bob.Get("/").Lacks("A challenge for you")
		ann.Get("/").Want(200, "While you were away", "Not accepted")
		ann.Get(second).Want(200, "Bob declined")
	})
}

func TestABlockKeepsTwoPlayersApartUntilItIsLifted(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		played, ann, bob := friends(site, "")
		ann.Post(played+"/resign", "").Want(303)
		waiting, open := challenge(bob, ann, ""), ann.Create("seat=me&seat=open&public=on")
		ann.Post(pageOf(bob)+"/block", "").Want(303)
		ann.Post(pageOf(bob)+"/block", "").Want(303)
		ann.Post(pageOf(ann)+"/block", "").Want(422)
		ann.Get("/me").Want(200, "Blocked players", pageOf(bob))
		if ann.Game(waiting).Status != engine.Over {
			t.Error("the challenge still waits")
		}
		for _, route := range []string{pageOf(ann) + "/challenge", open + "/join", played + "/rematch"} {
			bob.Post(route, "").Want(403, "blocked")
		}
		bob.Get("/").Lacks(open)
		if pair(ann) == pair(bob) || pair(bob) == pair(ann) {
			t.Fatal("they were paired")
		}
		ann.Post(pageOf(bob)+"/unblock", "").Want(303)
		if pair(ann) != pair(bob) {
			t.Error("they are still kept apart")
		}
	})
}

func TestChallengesAreLimitedInNumberAndRate(t *testing.T) {
	t.Run("number", func(t *testing.T) {
		site := oneSite(t)
		keen, popular := site.Visitor(), site.Visitor()
		for range 20 {
			challenge(keen, site.Visitor(), "")
		}
		keen.Post(pageOf(popular)+"/challenge", "").Want(422, "You have 20 challenges waiting")
		for range 50 {
			challenge(site.Visitor(), popular, "")
		}
		site.Visitor().Post(pageOf(popular)+"/challenge", "").Want(422, "too many challenges waiting")
	})
	t.Run("rate", func(t *testing.T) {
		site := limitedSite(t)
		keen := site.Visitor()
		meetLimit(t, 10, "sent many challenges", func(int) apptest.Reply { return keen.Post(pageOf(site.Visitor())+"/challenge", "") })
	})
}
