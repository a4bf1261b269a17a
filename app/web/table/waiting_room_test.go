package table_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

func TestTheInvitationHasTheLinkThatFriendsCanUse(t *testing.T) {
	t.Parallel()
	invitation := func(change func(*node.Settings)) (link string, page apptest.Reply) {
		host := apptest.Start(t, storetest.MigratedSQLite(t), change).Visitor()
		game := host.Create("seat=me&seat=open")
		page = host.Get(game).Want(200, "QR code")
		return strings.TrimSuffix(page.Find("#link").AttrOr("value", ""), game), page
	}
	link, page := invitation(func(*node.Settings) {})
	port, onLoopback := strings.CutPrefix(link, "http://127.0.0.1:")
	page.Want(200, "--addr 0.0.0.0:"+port+" ")
	if !onLoopback {
		t.Errorf("on loopback the link is %s", link)
	}
	link, page = invitation(func(s *node.Settings) { s.PublicURL = "http://dice.example.org/" })
	page.Lacks("--addr")
	if link != "http://dice.example.org" {
		t.Errorf("behind a proxy the link is %s", link)
	}
}

func TestAWaitingRoomLeadsThoseWhoSitInItToItsInvitation(t *testing.T) {
	site := apptest.One(t)
	host, guest := site.Named("Ann"), site.Named("Bo")
	game := host.Create("seat=me&open_seats=7")
	host.Get(game).Want(200).WantCount(`.game:has(#invite-title) [href="#invite-title"]`, 1)
	guest.Get(game).Want(200).WantCount("#to-invitation", 0)
	guest.Post(game+"/join", "").Want(303)
	guest.Get(game).Want(200).WantCount(`.game:has(#invite-title) [href="#invite-title"]`, 1)

	challenge := host.Post(guest.Page()+"/challenge", "").Location()
	host.Get(challenge).Want(200).WantCount("#to-invitation", 0)
}

func TestOnlyAGuestWithNoNameIsAskedForOneBeforeTheSeat(t *testing.T) {
	site := apptest.One(t)
	game := site.Visitor().Create("seat=me&seat=open")
	for guest, want := range map[*apptest.Client]int{site.Visitor(): 1, site.Named("Bea"): 0} {
		if page := guest.Get(game); page.Find(".invitation ~ #table").Length() != want || page.Find("#my-name").Length() != 1 {
			t.Errorf("the name's form comes before the table %d times, want %d", page.Find(".invitation ~ #table").Length(), want)
		}
	}
}
