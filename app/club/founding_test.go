package club_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/club"
)

func list(names ...string) string { return "names=" + url.QueryEscape(strings.Join(names, "\r\n")) }

func numbered(from, to int) (names []string) {
	for n := from; n <= to; n++ {
		names = append(names, fmt.Sprint("Clerk ", n))
	}
	return names
}

func wantMembers(t *testing.T, c apptest.Club, want string) {
	t.Helper()
	var names []string
	for _, name := range c.By.Get(c.Path + "/members").Find(".members .who bdi").EachIter() {
		names = append(names, name.Text())
	}
	if got := strings.Join(names, ", "); got != want {
		t.Errorf("the members are %s, want %s", got, want)
	}
}

func TestAClubIsFoundedWithItsFoundersNameAndAListInOneGo(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann := site.Visitor()
		form := ann.Get("/clubs/new").AsDrawn("#new-game", "name", "Smiths", "your_name", "Ann") + "&" +
			list("1. Zoë", "2. ann", "", "3. Bob", "4. Gran", "5. BOB")
		smiths := ann.Club(ann.Post("/clubs", form).Location())
		ann.Post("/clubs", form).WantLocation(smiths.Path)
		wantMembers(t, smiths, "Ann, Zoë, Bob, Gran")
		ann.Get("/clubs/new").WantAttr("#your-name", "value", "Ann")
		wantMembers(t, ann.Club(ann.Post("/clubs", "name=Pub&"+list("Ann, Lou")).Location()), "Ann, Lou")
	})
}

func TestARefusedFoundingNamesTheLineAndKeepsAllThatWasTyped(t *testing.T) {
	site := apptest.One(t)
	ann, long := site.Visitor(), strings.Repeat("W", 25)
	page := ann.Post("/clubs", "name=Smiths&your_name=Ann&"+list("", "Bob", long, "</textarea>")).Want(422, "Line 3", "at most 24")
	page.WantAttr("#name", "value", "Smiths").WantAttr("#your-name", "value", "Ann")
	if got := page.Find("#names").Text(); got != "\nBob\n"+long+"\n</textarea>" {
		t.Errorf("the list is now %q", got)
	}
	ann.Post("/clubs", "name=Smiths&your_name="+long+"&"+list("Bob")).Want(422).WantCount("#your-name-problem", 1).WantText("#names", "Bob")
	ann.Post("/clubs", "name=&"+list("Bob")).Want(422).WantText("#names", "Bob")
	ann.Post("/clubs", "name=Office&"+list(numbered(1, club.MostMembers)...)).Want(422, "it would have 501")
	site.WantRows(0, `clubs`)
}

func TestAListAddsThoseWhoAreNewOrNobody(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		add := func(names ...string) apptest.Reply { return bobs.By.Post(anns.Path+"/members", list(names...)) }
		add("Lou", "Tim\tSmith").Want(422, "Line 2", "several columns").WantText("#names", "Lou Tim Smith")
		add(" ", "-").Want(422, "at least one name")
		add(numbered(1, club.MostMembers-2)...).Want(422, "it would have 501")
		wantMembers(t, anns, "Ann, Gran, Bob")

		bobs.By.Get(add("• Tim", "• ANN", "• gran", "• Lou", "• Bob").Location()).
			WantText("#added", "2 names were added. 3 names are in the club already.")
		bobs.By.Get(add("Tim, Lou").Location()).WantText("#added", "2 names are in the club already.")
		wantMembers(t, anns, "Ann, Gran, Bob, Tim, Lou")
		add(numbered(6, club.MostMembers)...).Want(303)
		add("Late").Want(422, "This club is full")
	})
}

func TestAListThatCrossesAnotherAddsEachNameOnce(t *testing.T) {
	each(t, func(e evening) {
		_, err := e.Clubs.AddNames(e.Context(), e.now(), e.bob, "Lou", "Tim")
		e.must(err)
		added, err := e.Clubs.AddNames(e.Context(), e.read, e.ann, "Eve", "Tim")
		if members := len(e.now().Members); added != 1 || members != 6 || err != nil {
			e.Errorf("it added %d, which makes %d (%v)", added, members, err)
		}
	})
}

func TestTwelveCanPlayTonightOnAScorepadAlone(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	office := ann.Club(ann.Post("/clubs", "name=Office&"+list(numbered(2, 12)...)).Location())
	everyone := func() (form string) {
		for _, box := range ann.Get(office.Path).Find(".here input").EachIter() {
			form += "&member=" + box.AttrOr("value", "")
		}
		return form
	}
	ann.Get(office.Path).WantCount(".here input[checked]", 12)
	ann.Post(office.Path+"/games", "dice=real"+everyone()).Want(422, "Choose the scorepad").WantCount(".here input[checked]", 12)
	if seats := len(ann.Game(ann.Post(office.Path+"/games", "dice=pad"+everyone()).Location()).State.Players); seats != 12 {
		t.Errorf("there are %d seats", seats)
	}
	ann.Post(office.Path+"/members", "name=Late").Want(303)
	ann.Post(office.Path+"/games", "dice=pad"+everyone()).Want(422, "2 to 12 players, and you have ticked 13")
}
