package lobby_test

import (
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestAChallengeWaitsOnHomeForTheOneWhoWasChallenged(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, cat := site.Named("Ann"), site.Named("Bob"), site.Visitor()
		ann.Get(bob.Page()).Want(200, bob.Page()+"/challenge")
		ann.Get(ann.Page()).Lacks("/challenge", "/block")
		ann.Post(ann.Page()+"/challenge", "").Want(422, "That player is you")
		ann.Post("/players/nobody/challenge", "").Want(404)
		ann.Post(bob.Page()+"/challenge", "clock=7200").Want(422, "86400")

		bob.Get("/news?waiting=0", apptest.FromHtmx...).Want(200).Lacks("waits for you")
		taps := apptest.AtOnce(t, bob.Page()+"/challenge", "rules=zilch", ann, ann, ann)
		game := bob.Challenge(ann, "")
		for _, tap := range taps {
			tap.WantLocation(game)
		}
		bob.Get("/news?waiting=0", apptest.FromHtmx...).Want(200, "Something new waits for you")
		cat.Post(game+"/join", "").Want(303)
		cat.Post(game+"/ask", "").Want(422)
		site.Clock.Advance(6 * 24 * time.Hour)
		bob.Get("/").Want(200, "A challenge for you", "Ann", "Zilch rules · 1 day a move")
		bob.Get(game).Want(200, "Ann challenges you")
		for c, held := range map[*apptest.Client]string{ann: "has yet to accept", bob: "you", cat: "has yet to accept"} {
			c.Get(game).WantText(".lobby .empty small", held)
		}
		bob.Post(game+"/join", "").Want(303)
		if g := ann.Game(game); g.Status != engine.Playing || "/players/"+string(g.State.Players[1].Player) != bob.Page() {
			t.Fatalf("the game is %s, with %v", g.Status, g.State.Players)
		}
		bob.Post(game+"/resign", "waiting_at=1").Want(409) // Decline, on a stale page

		replaced, second := ann.Challenge(bob, ""), ann.Challenge(bob, "clock=259200")
		if ann.Game(replaced).Status != engine.Over || ann.Game(second).State.Setup.Clock != engine.ThreeDays {
			t.Error("other terms do not replace a challenge")
		}
		site.Clock.Advance(time.Minute)
		if bob.Post(second+"/resign", "waiting_at=1").Location() != "/" || second == game {
			t.Error("declining does not lead Home")
		}
		ann.Verify(second)
		bob.Get("/").Lacks("A challenge for you")
		ann.Get("/").Want(200, "While you were away", "Not accepted")
		ann.Get(second).Want(200, "Bob declined")
	})
}

func TestChallengesAreLimitedInNumberAndRate(t *testing.T) {
	storetest.Sequential(t)
	t.Run("number", func(t *testing.T) {
		site := apptest.One(t)
		keen, popular := site.Visitor(), site.Visitor()
		for range 20 {
			keen.Challenge(site.Visitor(), "")
		}
		keen.Post(popular.Page()+"/challenge", "").Want(422, "You have 20 challenges waiting")
		for range 50 {
			site.Visitor().Challenge(popular, "")
		}
		site.Visitor().Post(popular.Page()+"/challenge", "").Want(422, "too many challenges waiting")
	})
	t.Run("rate", func(t *testing.T) {
		site := apptest.Limited(t)
		keen := site.Visitor()
		apptest.MeetLimit(t, 10, "sent many challenges", func(int) apptest.Reply { return keen.Post(site.Visitor().Page()+"/challenge", "") })
	})
}

func TestAChallengeFromTheFinaleIsSeenByAnOpponentStillOnIt(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		game, ann, bob := site.Friends("")
		bob.Post(game+"/resign", "").Want(303)
		bob = bob.At(other.URL)
		finale := bob.Stream(game)
		finale.Next()
		next := ann.Challenge(bob, "")
		accept := finale.Showing("Ann challenges you").Find("#again").AttrOr("formaction", "")
		site.Visitor().Get(game).Lacks(path.Base(next))
		bob.Post(accept, "").WantLocation(next)
		bob.WantStatus(next, engine.Playing)
		finale.Until(func(f apptest.Frame) bool { return !strings.Contains(f.Text("body"), "challenges you") })
	})
}
