package web_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// offers checks whether a page has something.
func offers(c *apptest.Client, path, selector string, want bool) {
	c.T.Helper()
	if got := c.Get(path).Want(200).Find(selector).Length() > 0; got != want {
		c.T.Errorf("%s has %s: %t", path, selector, got)
	}
}

func TestMeHasNoFilterUntilThereIsAGameAndKeepsOneThatFindsNothing(t *testing.T) {
	me := named(oneSite(t), "Ann")
	me.Get("/me").Want(200, "Play your first").Lacks("Figures are kept")
	offers(me, "/me", "#filter", false)
	me.Create("seat=me&seat=easy")
	offers(me, "/me", "#filter", true)
	offers(me, "/me?result=won", "#filter", true)
}

func TestAClubOfOneLeadsToItsMembersAndNotToAGame(t *testing.T) {
	me := named(oneSite(t), "Ann")
	club := me.Post("/clubs", "name=Smiths").Location()
	offers(me, club, "#start", false)
	offers(me, club, `#alone a[href="`+club+`/members"]`, true)
	me.Post(club+"/members", "name=Gran").Want(303)
	offers(me, club, "#start", true)
	offers(me, club, "#alone", false)
}

func TestAWaitingRoomLeadsThoseWhoSitInItToItsInvitation(t *testing.T) {
	site := oneSite(t)
	host, guest := named(site, "Ann"), named(site, "Bo")
	game := host.Create("seat=me&open_seats=7")
	offers(host, game, `.game:has(#invite-title) [href="#invite-title"]`, true)
	offers(guest, game, "#to-invitation", false)
	guest.Post(game+"/join", "").Want(303)
	offers(guest, game, `.game:has(#invite-title) [href="#invite-title"]`, true)

	challenge := host.Post(pageOf(guest)+"/challenge", "").Location()
	offers(host, challenge, "#to-invitation", false)
}

func TestAChallengeCallsTheSeatThatItHoldsForMeMine(t *testing.T) {
	site := oneSite(t)
	host, guest := named(site, "Ann"), named(site, "Bo")
	challenge := host.Post(pageOf(guest)+"/challenge", "").Location()
	for c, want := range map[*apptest.Client]string{host: "has yet to accept", guest: "you", site.Visitor(): "has yet to accept"} {
		if got := c.Get(challenge).Text(".lobby .empty small"); got != want {
			t.Errorf("the held seat says %q, not %q", got, want)
		}
	}
}

func TestLearnLeadsABeginnerToTheRulesAndARatedPlayerToPuzzles(t *testing.T) {
	site := oneSite(t)
	me := site.Visitor()
	first := func() string { return me.Get("/learn").Find("main a").First().AttrOr("href", "") }
	if got := first(); got != "/rules" {
		t.Errorf("a beginner is led to %s", got)
	}
	apptest.PlayOut(me.Create("seat=me&seat=easy"), me)
	awaitJobs(site)
	if got := first(); got != "/puzzles/next" {
		t.Errorf("a rated player is led to %s", got)
	}
}

func TestNoEndOffersTheSameWayOnTwice(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, storetest.SQLite(t))
	host := site.Visitor()
	scorepad, closed := host.Create("seat=me&seat=local&dice=pad&rules=classic"), host.Create("seat=me&seat=open")
	host.Post(scorepad+"/score", "version=2&points=10000").Want(303)
	host.Post(closed+"/resign", "").Want(303)

	if n := host.Get(scorepad).Find(`#table a[href$="/replay"]`).Length(); n != 1 {
		t.Errorf("a scorepad's finale has %d links to its replay", n)
	}
	if next := site.Visitor().Get(closed).Find(".controls a").Last().AttrOr("href", ""); next != "/watch" {
		t.Errorf("beside playing a game, an outsider is offered %q", next)
	}
}

func TestOnlyAGuestWithNoNameIsAskedForOneBeforeTheSeat(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, storetest.SQLite(t))
	game := site.Visitor().Create("seat=me&seat=open")
	for guest, want := range map[*apptest.Client]int{site.Visitor(): 1, named(site, "Bea"): 0} {
		if page := guest.Get(game); page.Find(".invitation ~ #table").Length() != want || page.Find("#my-name").Length() != 1 {
			t.Errorf("the name's form comes before the table %d times, want %d", page.Find(".invitation ~ #table").Length(), want)
		}
	}
}
