package club_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestARefusedFormLeadsBackToItsOwnPage(t *testing.T) {
	site := apptest.One(t)
	anns, bobs := site.Smiths()
	members := anns.Path + "/members"
	back := func(reply apptest.Reply) string { return reply.Find("#back").AttrOr("href", "") }

	if got := back(bobs.By.Post(anns.Path+"/link", "", "Referer", site.URL+members).Want(403)); got != members {
		t.Errorf("the way back is %q", got)
	}
	for name, reply := range map[string]apptest.Reply{
		"another site's page": bobs.By.Post(anns.Path+"/link", "", "Referer", "https://elsewhere.invalid"+members).Want(403),
		"what is not found":   bobs.By.Post("/invitations/gone", "", "Referer", site.URL+members).Want(404),
		"the page itself":     site.Visitor().Get(members).Want(403),
	} {
		if back(reply) != "" {
			t.Errorf("there is a way back to %s", name)
		}
	}
}

func TestAClubsFormChangesOnlyWhatWasChangedInIt(t *testing.T) {
	anns, _ := apptest.One(t).Smiths()
	old := anns.By.Get(anns.Path + "/edit")
	anns.By.Post(anns.Path+"/edit", "name=The+Joneses&target=2000").Want(303)
	anns.By.Post(anns.Path+"/edit", old.AsDrawn("#new-game", "opening", "500")).Want(303)
	anns.By.Get(anns.Path+".json").Want(200, "The Joneses", "classic,target=2000,opening=500")
}

func TestAClubOfOneLeadsToItsMembersAndNotToAGame(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	club := me.Post("/clubs", "name=Smiths").Location()
	me.Get(club).Want(200).WantCount("#start", 0).WantCount(`#alone a[href="`+club+`/members"]`, 1)
	me.Post(club+"/members", "name=Gran").Want(303)
	me.Get(club).Want(200).WantCount("#start", 1).WantCount("#alone", 0)
}

func TestAClubsPagesHaveNoEnglishOfTheirOwn(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	owner, member := site.Visitor().Reader(), site.Visitor().Reader()
	f := owner.Club(owner.Post("/clubs", "name=1").Location())
	owner.Reads("/clubs/new", f.Path, f.Path+"/edit")
	owner.Post(f.Path+"/members", "name=2").Want(303)
	member.Reads(f.Invitation(), f.Path, "/invitations/none")
	member.Post(f.Invitation(), "shown_name=x&name=3").Want(303)
	member.Post(f.Path+"/claim", f.Member("2")).Want(303)
	game := f.Tonight("2", "3")
	game.Score(10000)
	owner.Reads(game.Path, game.Path+"/correct?seat=0&turn=1")
	game.Score(0)
	for _, r := range []apptest.Reader{owner, member} {
		r.Reads("/", f.Path, f.Path+"/members", game.Path, game.Path+"/tv")
	}
}
