package lobby_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestOpeningALinkTakesNoSeatAndARaceForTheLastOneHasOneWinner(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		host, ann, bob := site.Visitor(), site.Visitor(), site.Visitor()
		game := host.Create("seat=me&seat=open")
		ann.Get(game).Want(200, "Take a seat")
		host.Post(game+"/join", "").Want(303)
		if g := host.Game(game); g.Version != 1 || g.Status != engine.Waiting {
			t.Fatalf("before anyone joined: %+v", g.Document)
		}

		for _, reply := range apptest.AtOnce(t, game+"/join", "", ann, bob) {
			reply.Want(303)
		}
		watching := strings.Count(ann.Get(game).Body+bob.Get(game).Body, "You are watching")
		if g := host.Game(game); g.Version != 3 || g.Status != engine.Playing || watching != 1 {
			t.Errorf("%d are watching %+v", watching, g.Document)
		}
	})
}

func TestTheRoomIsLiveAGuestMayLeaveAndTheHostMayStartShort(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		host, ann, bob := site.Named("Hal"), site.Named("Ann"), site.Named("Bob")
		game := host.Create("seat=open&seat=open&seat=me&seat=open&rules=classic")
		room := host.Stream(game)
		host.Post(game+"/start", "").Want(422, "at least two players")
		ann.Post(game+"/join", "").Want(303)
		bob.Post(game+"/join", "").Want(303)
		room.At(3).Want(200, "Ann", "Bob", "1 more player")
		ann.Post(game+"/resign", "").Want(303)
		room.At(4).Lacks("Ann")
		ann.Get("/").Lacks(game)

		bob.Post(game+"/start", "").Want(403, "Only the host")
		host.Post(game+"/start", "").Want(303)
		table := room.At(5).Want(200, "the roll-off")
		table.WantText(".scores bdi", "BobHal")
		table.WantCount("#roll-off li", 2)
	})
}

func TestATableOpenToAnyoneIsListedWhileItCanBeJoined(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob := site.Named("Ann"), site.Named("Bob")
		private, live := ann.Create("seat=me&seat=open"), ann.Create("seat=me&seat=open&rules=zilch&clock=60&public=on")
		slow := site.Named("Cat").Create("seat=me&seat=open&clock=86400&public=on")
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
		bob.Get("/").WantCount("#open-tables li", 2)
	})
}

func TestClosingAsksWithGuestsSeatedAndAStaleWaitingRoomDoesNoHarm(t *testing.T) {
	site := apptest.One(t)
	host, guest := site.Visitor(), site.Visitor()
	press := func(page apptest.Reply, button string) string {
		b := page.Find(button)
		return b.AttrOr("name", "") + "=" + b.AttrOr("value", "")
	}
	game := host.Create("seat=me&seat=open&seat=open")
	whileAlone := press(host.Get(game), "button#leave")
	guest.Post(game+"/join", "").Want(303)

	asking := host.Post(game+"/resign", whileAlone).Want(409, "1 guest has taken a seat")
	asking.WantCount("button#leave", 0)
	asking.WantCount("details #close", 1)
	leave := press(guest.Get(game), "#leave")
	host.Post(game+"/start", "").Want(303)
	guest.Post(game+"/resign", leave).Want(409, "moved on")
	host.Post(game+"/resign", press(asking, "#close")).Want(409, "moved on")

	other := host.Create("seat=me&seat=open&seat=open")
	guest.Post(other+"/join", "").Want(303)
	host.Post(other+"/resign", press(host.Get(other), "#close")).Want(303)
	guest.Get(other).Want(200, "closed before the game began")
}

func TestANameThatIsTooLongIsShownAgainAndTakesNoSeat(t *testing.T) {
	site := apptest.One(t)
	host, guest, long := site.Visitor(), site.Visitor(), strings.Repeat("x", 28)
	game := host.Create("seat=me&seat=open&seat=local")
	form := guest.Get(game).Fields("#my-name")

	form.Set("name", long)
	page := guest.Post(game+"/join", form.Encode()).Want(422, "Take a seat")
	if page.Find("#name").AttrOr("value", "") != long || !strings.Contains(page.Text("#name-problem"), "has 28") ||
		host.Game(game).Version != 1 {
		t.Errorf("the page came back as %s", page.Body)
	}
	form.Set("name", "Bob")
	guest.Post(game+"/join", form.Encode()).Want(303)
	host.Get(game).Want(200, "<bdi>Bob</bdi>")

	host.Post(game+"/name", "slot=2&name="+long).Want(422, "has 28")
	page = host.Post(game+"/name", host.Get(game+"/players").AsDrawn("#players-sheet", "name_2", long)).Want(422)
	page.WantAttr("[aria-invalid]", "value", long)
}
