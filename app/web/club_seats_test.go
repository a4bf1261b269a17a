package web_test

import (
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func (f family) id(name string) string { return strings.TrimPrefix(f.member(name), "member=") }

// otherRules is a scorepad for the visitor and one more seat at their device.
func (f family) otherRules(seat string) table {
	return table{f.by.Create("dice=pad&club=" + path.Base(f.path) + "&seat=me&seat=local&seat_name=&seat_member=&" + seat), f.by}
}

func (f family) agree() {
	f.by.T.Helper()
	f.by.Post(f.path+"/answer", fieldsOf(f.by.Get(f.path+"/members"), "form.callout").Encode()+"&agree=on").Want(303)
}

func TestASeatInAClubsGameIsAMemberOrIsShownAsAGuest(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, _ := smiths(site)
		ann := anns.by
		if got := ann.Get("/new?with=anyone&seat=me&seat=local&club=" + path.Base(anns.path)).Text(".seat-rows li:nth-child(2) .member"); got != "GuestGranBob" {
			t.Errorf("the form offers %q", got)
		}
		typed := "/new?with=anyone&club=" + path.Base(anns.path) + "&seat=me&seat=local&seat_name=&seat_name="
		ann.Get(typed+"Gran").Want(200, "counts for that member")
		ann.Get(typed + "Grandpa").Lacks("counts for that member")
		for _, seat := range []string{"seat_member=" + anns.id("Bob") + "&seat_name=Gran", "seat_name=bob"} {
			game := anns.otherRules(seat)
			game.shows("#sheet thead", "Bob")
			offers(ann, game.path, ".guest", false)
			game.score(0, 1000)
		}
		guests := anns.otherRules("seat_name=Lou")
		guests.shows("#sheet th .guest", "guest")
		guests.score(0, 1000)
		guests.shows(".standings .winner", "guest")
		anns.stands("Ann 0/3, Bob 2/2, Gran 0/0")

		named(site, "Gran").Post(anns.read().Invitation, "").Want(303)
		anns.otherRules("seat_name=Gran").shows("#sheet th .guest", "guest") // since it could be either

		form := "dice=pad&club=" + path.Base(anns.path) + "&seat=me&seat=local&seat_member=&seat_member="
		ann.Post("/games", form+"nobody").Want(422, "no such member")
		ann.Post("/games", form+anns.id("Ann")).Want(422, "two seats")
		ann.Post(anns.path+"/games", anns.member("Ann")+"&"+anns.member("Bob")+"&member=nobody").Want(422, "no such member")
	})
}

func TestAMemberAtTheHostsPhoneTakesNoSecondSeat(t *testing.T) {
	anns, bobs := smiths(oneSite(t))
	game := anns.by.Create("club=" + path.Base(anns.path) + "&seat=me&seat=local&seat=open&seat_name=&seat_name=Bob")
	bobs.by.Post(game+"/join", "").Want(422, "two seats")
}

func TestAResultGoesWithWhoeverASeatIsSaidToBe(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, _ := smiths(site)
		game := anns.tonight("Ann", "Gran")
		game.score(0, 1000)
		anns.stands("Ann 0/1, Bob 0/0, Gran 1/1")
		anns.by.Post(game.path+"/name", "slot=1&name=Lou").Want(303)
		anns.stands("Ann 0/1, Bob 0/0, Gran 0/0")
		game.shows(".standings .winner", "guest")

		stale := fieldsOf(anns.by.Get(game.path), "#menu form:has([name=slot])").Encode()
		anns.by.Post(game.path+"/name", stale+"&seat_member="+anns.id("Bob")).Want(303)
		anns.by.Post(game.path+"/name", stale+"&seat_member=").Want(303) // which changes nothing
		anns.by.Post(game.path+"/name", "slot=1&name=Ann").Want(422, "two seats")
		anns.stands("Ann 0/1, Bob 1/1, Gran 0/0")
		table{anns.by.Post(game.path+"/rematch", "").Location(), anns.by}.score(1000)
		anns.stands("Ann 0/2, Bob 2/2, Gran 0/0")
	})
}

func TestAMemberHasOneNameInTheLeagueAndOnThePad(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		gran, old := anns.member("Gran"), anns.tonight("Ann", "Gran")
		old.score(0, 1000)
		bobs.by.Post(anns.path+"/rename", gran+"&name=Nan").Want(403)
		anns.by.Post(anns.path+"/rename", anns.member("Bob")+"&name=Rob").Want(422, "their own name")
		anns.by.Post(anns.path+"/rename", gran+"&name=Nan").Want(303)
		anns.stands("Ann 0/1, Bob 0/0, Nan 1/1")
		old.shows("#verdict", "Nan")

		nan := site.Visitor()
		nan.Post(anns.read().Invitation, "").Want(303)
		nan.Post(anns.path+"/claim", gran).Want(303)
		anns.agree()
		own := family{anns.path, nan}.tonight("Ann", "Nan")
		own.shows("#sheet thead", "Nan")
		nan.Post("/me", "name=Edith").Want(303)
		anns.stands("Ann 0/1, Bob 0/0, Edith 1/1")
		old.shows("#verdict", "Edith")
		own.shows("#sheet thead", "Edith")

		anns.by.Post(anns.path+"/close", "confirm=on").Want(303)
		old.shows("#verdict", "Edith")
	})
}

func TestANameThatIsAddedAgainHasItsRecordAgain(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		anns.tonight("Ann", "Gran").score(0, 1000)
		anns.by.Post(anns.path+"/remove", anns.member("Gran")).Want(303)
		anns.stands("Ann 0/1, Bob 0/0")
		bobs.by.Post(anns.path+"/members", "name=GRAN").Want(303)
		anns.stands("Ann 0/1, Bob 0/0, GRAN 1/1")
	})
}

func TestTheOwnerIsAskedBeforeBecomingOneWithAName(t *testing.T) {
	anns, _ := smiths(oneSite(t))
	anns.tonight("Gran", "Bob").score(1000)
	anns.by.Get(anns.by.Post(anns.path+"/claim", anns.member("Gran")).Location()).Want(200, "Are you Gran?", "cannot be undone")
	anns.stands("Ann 0/0, Bob 0/1, Gran 1/1")
	anns.agree()
	anns.stands("Ann 1/1, Bob 0/1")
}

func TestNamesThatADeletedOwnerTypedGoWhenTheClubDoes(t *testing.T) {
	for name, end := range map[string][2]string{"deletion": {"/me/delete", "confirm=on"}, "closing": {"/close", "confirm=on"}} {
		t.Run(name, func(t *testing.T) {
			apptest.Each(t, func(t *testing.T, site *apptest.Site) {
				anns, bobs := smiths(site)
				// Not Gran, since a visitor can be drawn a name such as "Grand Gecko".
				anns.by.Post(anns.path+"/members", "name=Quintessa").Want(303)
				games := []string{anns.tonight("Ann", "Quintessa").path, bobs.tonight("Bob", "Quintessa").path}
				anns.by.Post("/me/delete", "confirm=on").Want(303)
				site.Visitor().Get(games[1]).Want(200, "Quintessa")
				if name == "closing" {
					end[0] = bobs.path + "/close"
				}
				bobs.by.Post(end[0], end[1]).Want(303)
				for _, game := range games {
					site.Visitor().Get(game).Want(200).Lacks("Quintessa")
				}
				if n := rowsOf(site, `seat_names WHERE name <> ''`); n > 0 {
					t.Errorf("%d names are still stored", n)
				}
			})
		})
	}
}

func TestSomeoneWhoHasLeftTheClubIsAGuestInARematch(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		ann := anns.by
		game := anns.tonight("Ann", "Gran", "Bob")
		game.score(1000)
		ann.Post(anns.path+"/remove", anns.member("Gran")).Want(303)
		bobs.by.Post(anns.path+"/remove", "").Want(303)
		next := table{ann.Post(game.path+"/rematch", "").Location(), ann}
		next.shows("#sheet th:nth-child(1):has(.guest)", "Gran")
		next.shows("#sheet th:nth-child(2):has(.guest)", "Bob")
		next.score(1000)
		ann.Post(anns.path+"/members", "name=Gran").Want(303)
		bobs.by.Post(anns.read().Invitation, "").Want(303)
		anns.stands("Ann 1/2, Bob 0/1, Gran 0/1")

		bobs.by.Post("/me/delete", "confirm=on").Want(303)
		ann.Get(next.path).Lacks("Bob")
		game = anns.tonight("Ann", "Gran")
		cat := named(site, "Cat")
		cat.Post(anns.read().Invitation, "").Want(303)
		ann.Post(game.path+"/name", "slot=1&seat_member="+anns.id("Cat")).Want(303)
		game.score(1000)
		cat.Post("/me/delete", "confirm=on").Want(303)
		next = table{ann.Post(game.path+"/rematch", "").Location(), ann}
		next.shows("#sheet th:has(.guest)", "Player 2")
	})
}

func TestAGameBetweenTwoWhoBecomeOneMemberCountsForNeither(t *testing.T) {
	anns, bobs := smiths(oneSite(t))
	anns.tonight("Ann", "Gran", "Bob").score(0, 1000)
	anns.tonight("Ann", "Gran").score(1000)
	bobs.by.Post(anns.path+"/claim", anns.member("Gran")).Want(303)
	anns.agree()
	anns.stands("Ann 1/2, Bob 0/1")
}

func TestAGuestMayHaveAMembersName(t *testing.T) {
	anns, _ := smiths(oneSite(t))
	game := anns.tonight("Ann", "Gran")
	game.score(0, 1000)
	anns.by.Post(game.path+"/name", "slot=1&seat_member=&name=Gran").Want(303)
	game.shows(".standings .winner", "guest")
	anns.stands("Ann 0/1, Bob 0/0, Gran 0/0")
}
