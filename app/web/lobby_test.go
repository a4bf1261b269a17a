package web_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func named(site *apptest.Site, name string) *apptest.Client {
	c := site.Visitor()
	c.Post("/me", "name="+url.QueryEscape(name)).Want(303)
	return c
}

func TestOpeningALinkTakesNoSeatAndARaceForTheLastOneHasOneWinner(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		host, ann, bob := site.Visitor(), site.Visitor(), site.Visitor()
		game := host.Create("seat=me&seat=open")
		ann.Get(game).Want(200, "Take a seat")
		host.Post(game+"/join", "").Want(303)
		if g := host.Game(game); g.Version != 1 || g.Status != engine.Waiting {
			t.Fatalf("before anyone joined: %+v", g.Document)
		}

		for _, reply := range atOnce(t, game+"/join", "", ann, bob) {
			reply.Want(303)
		}
		watching := strings.Count(ann.Get(game).Body+bob.Get(game).Body, "You are watching")
		if g := host.Game(game); g.Version != 3 || g.Status != engine.Playing || watching != 1 {
			t.Errorf("%d are watching %+v", watching, g.Document)
		}
	})
}

func TestTheRoomIsLiveAGuestMayLeaveAndTheHostMayStartShort(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		host, ann, bob := named(site, "Hal"), named(site, "Ann"), named(site, "Bob")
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
		if got := table.Text(".scores bdi"); got != "BobHal" || table.Find("#roll-off li").Length() != 2 {
			t.Errorf("the seats are %q in %s", got, table.Body)
		}
	})
}

func TestTheInvitationHasTheLinkThatFriendsCanUse(t *testing.T) {
	t.Parallel()
	invitation := func(change func(*node.Settings)) (link string, page apptest.Reply) {
		host := apptest.Start(t, storetest.SQLite(t), change).Visitor()
		game := host.Create("seat=me&seat=open")
		page = host.Get(game).Want(200, "QR code")
		return strings.TrimSuffix(page.Find("#link").AttrOr("value", ""), game), page
	}
	link, page := invitation(func(*node.Settings) {})
	port, onLoopback := strings.CutPrefix(link, "http://127.0.0.1:")
	if page.Want(200, "--addr 0.0.0.0:"+port+" "); !onLoopback {
		t.Errorf("on loopback the link is %s", link)
	}
	link, page = invitation(func(s *node.Settings) { s.PublicURL = "http://dice.example.org/" })
	if page.Lacks("--addr"); link != "http://dice.example.org" {
		t.Errorf("behind a proxy the link is %s", link)
	}
}

func TestARematchIsOneTableWithRotatedSeatsAndASeriesScore(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, cat := named(site, "Ann"), named(site, "Bob"), named(site, "Cat")
		game := ann.Create("seat=me&seat=open&seat=open&seat=local&seat_name=&seat_name=&seat_name=&seat_name=Gran")
		bob.Post(game+"/join", "").Want(303)
		cat.Post(game+"/join", "").Want(303)
		ann.Post(game+"/resign", "seat=0").Want(303)
		ann.Post(game+"/resign", "").Want(303)
		cat.Post(game+"/resign", "").Want(303)
		result := ann.Stream(game)
		result.Next()
		site.Visitor().Post(game+"/rematch", "").Want(403)

		replies := atOnce(t, game+"/rematch", "", bob, cat)
		next := replies[0].Location()
		if other := replies[1].Location(); other != next || next == game {
			t.Fatalf("the rematch of %s is at %s and at %s", game, next, other)
		}
		result.Until(func(f apptest.Frame) bool { return strings.Contains(f.Body, "A rematch has been offered") })
		site.Visitor().Post(next+"/join", "").Want(303)
		ann.Get("/").Want(200, "Rematch?")
		if status := ann.Game(next).Status; status != engine.Waiting {
			t.Fatalf("before Ann accepts, the rematch is %s", status)
		}

		ann.Post(game+"/rematch", "").Want(303)
		if got := bob.Get(next).Want(200, "Series 1–0–0–0", "Your turn").Text(".scores bdi"); got != "BobCatGranAnn" {
			t.Errorf("the seats are %s", got)
		}
	})
}

func TestAgainstComputersARematchStartsAtOnceWithMeFirst(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=me&seat=easy&rules=tavern")
		me.Post(game+"/resign", "").Want(303)
		second := me.Post(game+"/rematch", "").Location()
		me.Get(second).Want(200, "Your turn", "Tavern rules")
		if me.Game(second).State.Setup.Commitment == me.Game(game).State.Setup.Commitment {
			t.Error("the rematch has the seed that was just revealed")
		}
		me.Post(second+"/resign", "").Want(303)
		me.Get(me.Post(game+"/rematch", "").Location()).Want(200, "Your turn", "Series 0–2")
	})
}

func TestANameStaysTextWhereverItGoesAndReachesOpenTables(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		const name = `<b id=x>"&amp;</title>`
		me := site.Visitor()
		game := me.Create("seat=me&seat=local&listed=on")
		stream := site.Visitor().Stream(game)
		stream.Next()
		me.Post("/me", "name="+url.QueryEscape(name)).Want(303)
		me.Post(game+"/name", "slot=1&name="+url.QueryEscape("שרה")).Want(303)
		site.Visitor().Post(game+"/name", "slot=1&name=Mallory").Want(403)

		pages := []apptest.Reply{stream.Until(func(f apptest.Frame) bool { return strings.Contains(f.Body, "שרה") }).Reply}
		for _, path := range []string{game, game + "/replay", game + "/dice", "/", "/watch", "/me"} {
			pages = append(pages, me.Get(path))
		}
		for i, page := range pages {
			if page.Want(200, name, "<bdi>שרה</bdi>"); page.Find("#x").Length() > 0 {
				t.Errorf("page %d turned a name into markup", i)
			}
		}
		if got, want := site.Visitor().Get(game).Text("title"), fmt.Sprintf("%s v \u2068שרה\u2069 · Ten Thousand", name); got != want {
			t.Errorf("the title is %q, want %q", got, want)
		}

		me.Post("/me", "name=%E2%80%AEevil").Want(422, "control characters")
		me.Post("/me", "name=%FF").Want(422, "UTF-8")
		me.Post("/me", "").Want(422, "visible character")
		me.Get("/me").Want(200, name)
		if to := me.Post("/me", "name=Ann&back=//example.org").Location(); to != "/me" {
			t.Errorf("a post led to %s", to)
		}
	})
}
