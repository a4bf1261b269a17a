package club_test

import (
	"path"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// scorepad is a game of the club for the visitor and one more seat at their device.
func scorepad(c apptest.Club, seat string) apptest.Table {
	return c.By.Table(c.By.Create("dice=pad&club=" + path.Base(c.Path) + "&seat=me&seat=local&seat_name=&seat_member=&" + seat))
}

func TestASeatInAClubsGameIsAMemberOrIsShownAsAGuest(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	anns, _ := site.Smiths()
	ann := anns.By
	got := ann.Get("/new?with=anyone&seat=me&seat=local&club=" + path.Base(anns.Path)).Text(".seat-rows li:nth-child(2) .member")
	if got != "GuestGranBob" {
		t.Errorf("the form offers %q", got)
	}
	typed := "/new?with=anyone&club=" + path.Base(anns.Path) + "&seat=me&seat=local&seat_name=&seat_name="
	ann.Get(typed+"Gran").Want(200, "counts for that member")
	ann.Get(typed + "Grandpa").Lacks("counts for that member")
	for _, seat := range []string{"seat_member=" + anns.ID("Bob") + "&seat_name=Gran", "seat_name=bob"} {
		game := scorepad(anns, seat)
		game.Shows("#sheet thead", "Bob")
		ann.Get(game.Path).Want(200).WantCount(".guest", 0)
		game.Score(0, 1000)
	}
	guests := scorepad(anns, "seat_name=Lou")
	guests.Shows("#sheet th .guest", "guest")
	guests.Score(0, 1000)
	guests.Shows(".standings .winner", "guest")
	anns.Stands("Ann 0/3, Bob 2/2, Gran 0/0")

	site.Named("Gran").Post(anns.Invitation(), "").Want(303)
	scorepad(anns, "seat_name=Gran").Shows("#sheet th .guest", "guest") // since it could be either

	form := "dice=pad&club=" + path.Base(anns.Path) + "&seat=me&seat=local&seat_member=&seat_member="
	ann.Post("/games", form+"nobody").Want(422, "no such member")
	ann.Post("/games", form+anns.ID("Ann")).Want(422, "two seats")
	ann.Post(anns.Path+"/games", anns.Member("Ann")+"&"+anns.Member("Bob")+"&member=nobody").Want(422, "no such member")
}

func TestAMemberAtTheHostsPhoneTakesNoSecondSeat(t *testing.T) {
	anns, bobs := apptest.One(t).Smiths()
	game := anns.By.Create("club=" + path.Base(anns.Path) + "&seat=me&seat=local&seat=open&seat_name=&seat_name=Bob")
	bobs.By.Post(game+"/join", "").Want(422, "two seats")
}

func TestSomeoneWhoHasLeftTheClubIsAGuestInARematch(t *testing.T) {
	storetest.Sequential(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		ann := anns.By
		game := anns.Tonight("Ann", "Gran", "Bob")
		game.Score(1000)
		ann.Post(anns.Path+"/remove", anns.Member("Gran")).Want(303)
		bobs.By.Post(anns.Path+"/remove", "").Want(303)
		next := ann.Table(ann.Post(game.Path+"/rematch", "").Location())
		next.Shows("#sheet th:nth-child(1):has(.guest)", "Gran")
		next.Shows("#sheet th:nth-child(2):has(.guest)", "Bob")
		next.Score(1000)
		ann.Post(anns.Path+"/members", "name=Gran").Want(303)
		bobs.By.Post(anns.Invitation(), "").Want(303)
		anns.Stands("Ann 1/2, Bob 0/1, Gran 0/1")

		bobs.By.Post("/me/delete", "confirm=on").Want(303)
		ann.Get(next.Path).Lacks("Bob")
		game = anns.Tonight("Ann", "Gran")
		cat := site.Named("Cat")
		cat.Post(anns.Invitation(), "").Want(303)
		ann.Post(game.Path+"/name", "slot=1&seat_member="+anns.ID("Cat")).Want(303)
		game.Score(1000)
		cat.Post("/me/delete", "confirm=on").Want(303)
		next = ann.Table(ann.Post(game.Path+"/rematch", "").Location())
		next.Shows("#sheet th:has(.guest)", "Player 2")
	})
}

func TestAGuestMayHaveAMembersName(t *testing.T) {
	anns, _ := apptest.One(t).Smiths()
	game := anns.Tonight("Ann", "Gran")
	game.Score(0, 1000)
	anns.By.Post(game.Path+"/name", "slot=1&seat_member=&name=Gran").Want(303)
	game.Shows(".standings .winner", "guest")
	anns.Stands("Ann 0/1, Bob 0/0, Gran 0/0")
}
