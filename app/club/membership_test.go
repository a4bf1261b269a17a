package club_test

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/club"
	"tenthousand/events/storetest"
)

func TestOnlyTheOwnerRunsAClubAndAnyoneElseCanLeave(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		ann, bob, link := anns.By, bobs.By, anns.Invitation()
		for route, form := range map[string]string{
			"/edit": "name=Mine", "/link": "", "/close": "confirm=on", "/remove": anns.Member("Gran"), "/hand-over": anns.Member("Bob"),
		} {
			bob.Post(anns.Path+route, form).Want(403, "owner")
		}
		ann.Post(anns.Path+"/remove", "").Want(422, "hand it over first")
		ann.Post(anns.Path+"/hand-over", anns.Member("Gran")).Want(422, "has a device")
		ann.Post(anns.Path+"/edit", "name=The+Joneses").Want(303)
		ann.Post(anns.Path+"/link", "").Want(303)
		site.Visitor().Post(link, "").Want(404, "replaced")
		ann.Post(anns.Path+"/remove", anns.Member("Gran")).Want(303)
		ann.Post(anns.Path+"/hand-over", anns.Member("Bob")).Want(303)
		game := anns.Tonight("Ann", "Bob")
		game.Score(1000)
		ann.Post(anns.Path+"/remove", "").Want(303)
		ann.Get(anns.Path).Want(403)
		ann.Post(game.Path+"/rematch", "").Want(403, "reserved")
		bobs.Stands("Bob 0/1")
		bob.Get("/").Want(200, "The Joneses")

		bob.Post(anns.Path+"/close", "").Want(422, "confirmed")
		bob.Post(anns.Path+"/close", "confirm=on").Want(303)
		bob.Get(anns.Path).Want(403)
		game.Shows("#verdict", "Ann wins")
	})
}

func TestSomeoneOutsideSeesNothingOfAClub(t *testing.T) {
	site := apptest.One(t)
	anns, _ := site.Smiths()
	id, link, outsider := path.Base(anns.Path), anns.Invitation(), site.Named("Eve")
	waiting, solo := anns.By.Create("seat=me&seat=open&club="+id), anns.By.Create("seat=me&seat=easy&listed=on&club="+id)
	anns.By.Post(anns.By.BeginDaily()+"/resign", "").Want(303)
	anns.By.Get(anns.Path).Want(200, "1Ann0")

	for _, route := range []string{
		anns.Path, anns.Path + ".json", anns.Path + "/members", anns.Path + "/edit", "/new?club=" + id, "/clubs/none",
	} {
		outsider.Get(route).Want(403).Lacks("Smiths")
	}
	outsider.Post("/games", "seat=me&seat=easy&club="+id).Want(403)
	outsider.Post(waiting+"/join", "").Want(403, "reserved")
	for _, route := range []string{
		waiting, waiting + ".json", waiting + "/tv", solo + "/replay", "/", "/watch", "/players/" + string(anns.By.Game(solo).State.Setup.Host),
	} {
		body := outsider.Get(route).Want(200).Body
		if strings.Contains(body, "Smiths") || strings.Contains(body, id) ||
			!strings.HasPrefix(route, "/games") && strings.Contains(body, solo) {
			t.Errorf("%s tells of the club, or lists its game", route)
		}
	}
	outsider.Get(link).Want(200, "The Smiths", "Join the club")
	outsider.Get(anns.Path).Want(403)
}

func TestClubsAndMembersAreLimitedAndAFormSentTwiceMakesOne(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	me := site.Named("Ann")
	first := me.Post("/clubs", "name=Office&once=1").Location()
	me.Post("/clubs", "name=Office&once=1").WantLocation(first)
	for range club.MostJoined - 1 {
		me.Post("/clubs", "name=Another").Want(303)
	}
	me.Post("/clubs", "name=Another").Want(422, "You are in 20 clubs")
	for n := 1; n < club.MostMembers; n++ {
		me.Post(first+"/members", fmt.Sprint("name=Clerk+", n)).Want(303)
	}
	me.Post(first+"/members", "name=clerk+1").Want(303)
	me.Post(first+"/members", "name=Late").Want(422, "500 members")
	site.Visitor().Post(me.Club(first).Invitation(), "").Want(422, "500 members")
}

func TestANameThatIsAddedAgainHasItsRecordAgain(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		anns.Tonight("Ann", "Gran").Score(0, 1000)
		anns.By.Post(anns.Path+"/remove", anns.Member("Gran")).Want(303)
		anns.Stands("Ann 0/1, Bob 0/0")
		bobs.By.Post(anns.Path+"/members", "name=GRAN").Want(303)
		anns.Stands("Ann 0/1, Bob 0/0, GRAN 1/1")
	})
}

func TestAMemberHasOneNameInTheLeagueAndOnThePad(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		gran, old := anns.Member("Gran"), anns.Tonight("Ann", "Gran")
		old.Score(0, 1000)
		bobs.By.Post(anns.Path+"/rename", gran+"&name=Nan").Want(403)
		anns.By.Post(anns.Path+"/rename", anns.Member("Bob")+"&name=Rob").Want(422, "their own name")
		anns.By.Post(anns.Path+"/rename", gran+"&name=Nan").Want(303)
		anns.Stands("Ann 0/1, Bob 0/0, Nan 1/1")
		old.Shows("#verdict", "Nan")

		nan := site.Visitor()
		nan.Post(anns.Invitation(), "").Want(303)
		nan.Post(anns.Path+"/claim", gran).Want(303)
		anns.Agree()
		own := nan.Club(anns.Path).Tonight("Ann", "Nan")
		own.Shows("#sheet thead", "Nan")
		nan.Post("/me", "name=Edith").Want(303)
		anns.Stands("Ann 0/1, Bob 0/0, Edith 1/1")
		old.Shows("#verdict", "Edith")
		own.Shows("#sheet thead", "Edith")

		anns.By.Post(anns.Path+"/close", "confirm=on").Want(303)
		old.Shows("#verdict", "Edith")
	})
}

func TestNamesThatADeletedOwnerTypedGoWhenTheClubDoes(t *testing.T) {
	storetest.Sequential(t)
	for _, name := range []string{"deletion", "closing"} {
		t.Run(name, func(t *testing.T) {
			apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
				anns, bobs := site.Smiths()
				// Not Gran, since a visitor can be drawn a name such as "Grand Gecko".
				anns.By.Post(anns.Path+"/members", "name=Quintessa").Want(303)
				games := []string{anns.Tonight("Ann", "Quintessa").Path, bobs.Tonight("Bob", "Quintessa").Path}
				anns.By.Post("/me/delete", "confirm=on").Want(303)
				site.Visitor().Get(games[1]).Want(200, "Quintessa")
				end := map[string]string{"deletion": "/me/delete", "closing": bobs.Path + "/close"}[name]
				bobs.By.Post(end, "confirm=on").Want(303)
				for _, game := range games {
					site.Visitor().Get(game).Want(200).Lacks("Quintessa")
				}
				site.WantRows(0, `seat_names WHERE name <> ''`)
			})
		})
	}
}
