package web_test

import (
	"encoding/json"
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

var fromHtmx = []string{"HX-Request", "true"}

func pair(c *apptest.Client) string { c.T.Helper(); return c.Post("/pair", "").Location() }

func pageOf(c *apptest.Client) string {
	c.T.Helper()
	var me struct{ ID, Name string }
	if err := json.Unmarshal([]byte(c.Get("/me.json").Want(200).Body), &me); err != nil || me.Name == "" {
		c.T.Fatalf("/me.json has %+v (%v)", me, err)
	}
	return "/players/" + me.ID
}

// awaitLooking waits until the store says that so many are looking at a table.
func awaitLooking(site *apptest.Site, game string, want int) {
	site.T.Helper()
	db := site.Store.SQL(site.T)
	defer db.Close()
	apptest.Await(site.T, "presence has been stored", func() bool {
		n := -1
		_ = db.QueryRow(`SELECT COUNT(*) FROM presence WHERE game = $1 AND here_until > $2`, path.Base(game), site.Clock.Now().UnixMilli()).Scan(&n)
		return n == want
	})
}

func verifies(c *apptest.Client, game string) {
	c.T.Helper()
	if _, err := audit.Check(strings.NewReader(c.Get(game + ".json").Body)); err != nil {
		c.T.Error(err)
	}
}

func TestTwoSeekersArePairedOnceAndPlayToAResult(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, cat := named(site, "Ann"), named(site, "Bob"), site.Visitor()
		game := pair(ann)
		for _, reply := range atOnce(t, "/pair", "", ann, ann, ann) {
			if reply.Location() != game {
				t.Fatal("asking again gave another table")
			}
		}
		ann.Get(game).Want(200, "Looking for an opponent", "Nobody else is playing").Lacks("meanwhile", "Invite your friends")
		cat.Post(game+"/join", "").Want(403, "next player in the queue")
		for _, seeker := range []*apptest.Client{bob, bob, ann} {
			if pair(seeker) != game {
				t.Fatal("they are not at one table")
			}
		}
		if left := countdown(ann.Get(game)); left != "0:30" {
			t.Errorf("the first move has %s", left)
		}
		site.Clock.Advance(5 * time.Second)
		cat.Create("seat=easy&seat=easy")
		cat.Get(pair(cat)).Want(200, "2 other people are playing")

		apptest.PlayOut(game, ann, bob)
		verifies(ann, game)
		ann.Get(game).Want(200, "New opponent", "Challenge Bob").Lacks("Challenge Ann")
		if pair(ann) != pair(cat) {
			t.Error("after a game, the next seeker is not met")
		}
	})
}

func TestNobodyIsPairedWithSomeoneWhoHasGone(t *testing.T) {
	ways := map[string]func(site *apptest.Site, c *apptest.Client, game string){
		"cancelled": func(_ *apptest.Site, c *apptest.Client, game string) { c.Post(game+"/resign", "").Want(303) },
		"silent":    func(site *apptest.Site, _ *apptest.Client, _ string) { site.Clock.Advance(presence.Lease) },
		"said so": func(_ *apptest.Site, c *apptest.Client, _ string) {
			c.Post("/pair/pause", "").Want(204)
			c.Get("/pair", fromHtmx...).Want(200) // was on its way
		},
		"closed the stream": func(site *apptest.Site, c *apptest.Client, game string) {
			stream := c.Stream(game)
			stream.At(1)
			stream.Close()
			awaitLooking(site, game, 0)
		},
	}
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		for way, goes := range ways {
			ann, bob := site.Visitor(), site.Visitor()
			left := pair(ann)
			goes(site, ann, left)
			second := pair(bob)
			if second == left {
				t.Fatalf("paired with someone who %s", way)
			}
			if pair(ann) != second || ann.Game(left).Status != engine.Over || ann.Game(second).Status != engine.Playing {
				t.Errorf("someone who %s and came back is not in exactly one game", way)
			}
		}
	})
}

func TestHomeSaysThatSomeoneIsWaitingOnlyToThoseWhoWouldMeetThem(t *testing.T) {
	const waiting = "someone is waiting"
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		admin, _ := operator(site)
		ann, bob, blocker, blocked, banned := named(site, "Ann"), named(site, "Bob"), named(site, "Cat"), named(site, "Dan"), named(site, "Eve")
		blocker.Post(pageOf(ann)+"/block", "").Want(303)
		ann.Post(pageOf(blocked)+"/block", "").Want(303)
		admin.Post("/admin"+pageOf(banned)+"/ban", "").Want(303)
		busy := site.Visitor()
		pair(busy)
		pair(site.Visitor())
		bob.Create("seat=me&seat=easy")
		bob.Get("/").Want(200, "a stranger, with").Lacks(waiting)

		game := pair(ann)
		for _, c := range []*apptest.Client{bob, site.Visitor()} {
			c.Get("/").Want(200, waiting).Lacks("a stranger, with")
		}
		for _, c := range []*apptest.Client{ann, blocker, blocked, banned, busy} {
			c.Get("/").Want(200).Lacks(waiting)
		}

		site.Clock.Advance(presence.Lease)
		bob.Get("/").Want(200).Lacks(waiting)
		pair(ann)
		if bob.Get("/").Want(200, waiting); pair(bob) != game {
			t.Error("the one who was said to be waiting was not met")
		}
		site.Visitor().Get("/").Want(200).Lacks(waiting)
	})
}

func TestAnOpenPageKeepsASeekerInTheQueue(t *testing.T) {
	site := oneSite(t)
	ann := site.Visitor()
	game := pair(ann)
	ann.Stream(game).At(1)
	site.Clock.Advance(time.Minute)
	awaitLooking(site, game, 1)
	if pair(site.Visitor()) != game {
		t.Error("the seeker was passed over")
	}
}

func TestASeekerPlaysTheComputerUntilSomeoneComes(t *testing.T) {
	site := oneSite(t)
	ann := site.Visitor()
	game := pair(ann)
	site.Clock.Advance(15 * time.Second)
	page := ann.Get(game).Want(200, "Play Tally meanwhile", "A computer.")
	solo := ann.Create(fieldsOf(page, "#seek form").Encode() + "&seat=medium")
	poll := "/pair?at=" + path.Base(solo)
	for range 3 {
		ann.Get(solo).Want(200, "In the queue")
		site.Clock.Advance(15 * time.Second)
		ann.Get(poll, fromHtmx...).Want(200, "In the queue")
	}
	if pair(site.Visitor()) != game || ann.Get(poll, fromHtmx...).Header.Get("HX-Redirect") != game || ann.Get(solo).Location() != game {
		t.Error("the seeker is not taken to the game")
	}

	bob := site.Visitor()
	forgotten := pair(bob)
	site.Clock.Advance(time.Minute)
	bob.Get(bob.Create("seat=me&seat=easy")).Want(200).Lacks("In the queue")
	runOut(site, bob, forgotten, time.Hour)
	bob.Get("/").Lacks(forgotten)
}

func TestAGameInWhichSomeoneNeverMovesCountsForNobody(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		players := []*apptest.Client{named(site, "Ann"), named(site, "Bob")}
		game := pair(players[0])
		pair(players[1])
		starter := *players[0].Game(game).Seat
		apptest.PlayUntil(game, func(g apptest.Game) bool { return *g.Seat != starter }, players...)
		if g := runOut(site, players[0], game, 30*time.Second); g.Status != engine.Over || g.Winner != nil {
			t.Fatalf("the game is %s", g.Status)
		}
		verifies(players[0], game)
		page := players[starter].Get(game).Want(200, "Called off", "never moved")
		if page.Find(`#again[formaction="/pair"]`).Length() != 1 || pair(players[starter]) == game {
			t.Error("no new pairing is offered")
		}
		players[starter].Get("/me").Lacks("Bust rate")
	})
}

func TestATableOpenToAnyoneIsListedWhileItCanBeJoined(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob := named(site, "Ann"), named(site, "Bob")
		private, live := ann.Create("seat=me&seat=open"), ann.Create("seat=me&seat=open&rules=zilch&clock=60&public=on")
		slow := named(site, "Cat").Create("seat=me&seat=open&clock=86400&public=on")
		for _, list := range []string{"/", "/watch"} {
			bob.Get(list).Want(200, live+"/join", slow+"/join", "Zilch rules · 60 s a move · 1 free seat").Lacks(private)
		}
		ann.Get("/watch").Lacks(live)
		bob.Post(private+"/public", "public=on").Want(403, "Only the host")
		ann.Post(private+"/public", "public=on").Want(303)
		bob.Get("/").Want(200, private)
		ann.Post(private+"/public", "public=off").Want(303)
		bob.Get("/").Lacks(private)
		ann.Post("/games", "seat=me&seat=easy&public=on").Want(422, "open to anyone only if")

		site.Clock.Advance(time.Minute)
		apptest.Await(t, "a live table goes with its host", func() bool { return !strings.Contains(bob.Get("/").Body, live) })
		bob.Get("/").Want(200, slow)
		bob.Post(slow+"/join", "").Want(303)
		site.Visitor().Get("/").Lacks("Open tables")

		for range 3 {
			ann.Create("seat=me&seat=open&clock=86400&public=on")
		}
		if n := bob.Get("/").Find("#open-tables li").Length(); n != 2 {
			t.Errorf("one host has %d tables listed", n)
		}
	})
}

func TestASeekersTableThatGaveWayLeadsToTheGameInPlay(t *testing.T) {
	site := oneSite(t)
	ann, bob := site.Visitor(), site.Visitor()
	first := pair(ann)
	ann.Post("/pair/pause", "").Want(204)
	game := pair(bob)
	if pair(ann) != game {
		t.Fatal("the two were not paired at the second table")
	}
	apptest.PlayUntil(game, func(g apptest.Game) bool { return g.State.HasMoved(0) && g.State.HasMoved(1) }, bob, ann)
	if to := ann.Get(first).Location(); to != game {
		t.Errorf("going back leads to %q", to)
	}
}
