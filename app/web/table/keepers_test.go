package table_test

import (
	"fmt"
	"regexp"
	"sync"
	"testing"

	"tenthousand/app/apptest"
)

func TestSomeoneWatchingAsksToKeepScoreAndTheScorekeeperAgrees(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		table := family(site)
		ann, dee := table.By, other.Named("Dee")
		dees := dee.Table(table.Path)
		dees.Send("/score", "points=500").Want(403)
		dee.Get(table.Path).WantCount("#keep, #copy", 2).WantCount("#enter", 0)
		dees.Send("/keep", "").Want(303)
		dees.Send("/keep", "").Want(303)
		dees.Shows("#onlooker", "You have asked to keep score, as Dee")
		dees.Send("/keepers", "agree="+dee.ID()).Want(403)
		dees.Send("/score", "points=500").Want(403)

		table.Shows("#keeper-asks", "Dee asks to keep score")
		table.Send("/keepers", "agree="+dee.ID()).Want(303)
		dees.Score(500, 100)
		dees.Undo().Want(303)
		dees.Send("/correct", "seat=0&turn=1&points=550").Want(303)
		dees.Send("/seats", "name=Eve").Want(303)
		dees.Send("/name", "slot=1&name=Rob").Want(303)
		dees.Send("/name", "slot=0&name=Anna").Want(403)
		stands(table, "Ann 550, *Rob 0, Cy 0, Eve 0")
		ann.Get(table.Path).WantAttr("#report a", "href", dee.Page()+"?report#report")
		dee.Get("/me.json").Want(200, `"scorekeeping":["`+table.Path[len("/games/"):])

		version := ann.Game(table.Path).Version
		table.Send("/keepers", "decline="+dee.ID()).Want(303)
		dee.Post(table.Path+"/score", fmt.Sprint("points=50&version=", version)).Want(403) // her node has yet to read that
		dees.Send("/keep", "").Want(422, "has said no")
	})
}

func TestASeatKeepsItsNameWhenItsPersonAsksFromTheirOwnPhone(t *testing.T) {
	site := apptest.One(t)
	table := family(site)
	site.Named("Bob").Post(table.Path+"/keep", "").Want(303)
	table.By.Get(table.Path).WantText("#sheet thead .who", "AnnBobCy").WantText("#keeper-asks bdi", "Bob")
}

func TestTheHostCanKeepScoreForSomeoneWhosePhoneHasDied(t *testing.T) {
	game, ann, bob := apptest.One(t).Friends("dice=pad")
	table := ann.Table(game)
	table.Score(100)
	table.Send("/score", "points=200").Want(403)
	bob.Table(game).Send("/cancel", "").Want(403)
	ann.Get(game+"/players").WantText("#keep", "Keep score for everyone")
	table.Send("/keep", "").Want(303)
	table.Score(200)
	bob.Table(game).Send("/pass", "").Want(422)
	table.Score(0)
	bob.Table(game).Send("/pass", "").Want(303)
	stands(table, "*Ann 100, Bob 200")
}

func TestOnlySoManyCanAskAndSayingNoMakesRoom(t *testing.T) {
	site := apptest.One(t)
	table := family(site)
	first := site.Named("First")
	first.Post(table.Path+"/keep", "").Want(303)
	for range 15 {
		site.Visitor().Post(table.Path+"/keep", "").Want(303)
	}
	site.Visitor().Post(table.Path+"/keep", "").Want(422, "At most 16")
	table.Send("/keepers", "decline="+first.ID()).Want(303)
	site.Visitor().Post(table.Path+"/keep", "").Want(303)

	game, _, _ := site.Friends("")
	first.Post(game+"/keep", "").Want(422, "real dice")
}

func TestEveryMemberKeepsAClubsScoreUntilTheyLeave(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		anns, bobs := site.Smiths()
		table := anns.Tonight("Ann", "Gran")
		bob := bobs.By.At(other.URL)
		bob.Table(table.Path).Score(0, 1000)
		eve, private := site.Named("Eve"), anns.Tonight("Ann", "Gran").Path
		eve.Post(private+"/keep", "").Want(403, "Nobody can ask")
		eve.Get(private+"/players").WantCount("#keep", 0).WantCount("#copy", 1).Lacks("of the club")

		// Ann's phone is dead, so the next game must not wait for her.
		next := bob.Table(bob.Post(table.Path+"/rematch", "").Location())
		stands(next, "*Gran 0, Ann 0")
		next.Score(0)
		anns.By.Table(next.Path).Score(1000)
		anns.Stands("Ann 1/2, Bob 0/0, Gran 1/2")

		third := anns.Tonight("Ann", "Gran")
		bob.Table(third.Path).Score(50)
		anns.By.Post(anns.Path+"/remove", anns.Member("Bob")).Want(303)
		bob.Post(third.Path+"/score", "version=4&points=50").Want(403)
	})
}

func TestAScorekeepersRematchIsKeptByTheSamePhones(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		table := family(site)
		dee := site.Named("Dee")
		dee.Post(table.Path+"/keep", "").Want(303)
		table.Send("/keepers", "agree="+dee.ID()).Want(303)
		table.Score(2000, 0, 0)
		next := dee.Post(table.Path+"/rematch", "").Location()
		table.Shows("#again", "Go to")
		dee.Table(table.Path).Shows("#again", "Go to")
		table.By.Post(table.Path+"/rematch", "").WantLocation(next)
		table.By.Table(next).Score(50)
		dee.Table(next).Score(100)
		dee.Table(next).Shows("#status", "Ann")
	})
}

func TestTwoPhonesThatEnterAtOnceCountOneTurn(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		anns, bobs := site.Smiths()
		table := anns.Tonight("Ann", "Gran")
		for turn := range 10 {
			var phones sync.WaitGroup
			var statuses [2]int
			for i, phone := range []*apptest.Client{anns.By, bobs.By.At(other.URL)} {
				phones.Go(func() {
					reply, _ := phone.Try("POST", table.Path+"/score", fmt.Sprintf("version=%d&points=50&once=%d-%d", 2+2*turn, turn, i))
					statuses[i] = reply.Status
				})
			}
			phones.Wait()
			if statuses != [2]int{303, 409} && statuses != [2]int{409, 303} {
				t.Fatalf("turn %d was answered with %v", turn, statuses)
			}
		}
		stands(table, "*Ann 250, Gran 250")
	})
}

func TestAnyoneCarriesOnInACopyWhichLeavesTheOriginalAlone(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, _ := site.Smiths()
		table := anns.Tonight("Ann", "Gran")
		table.Score(100)
		table.Send("/seats", "name=Lou&score=100").Want(303)
		table.Send("/correct", "seat=0&turn=1&points=200").Want(303)
		table.Score(300)

		eve := site.Named("Eve")
		copied := eve.Table(eve.Post(table.Path+"/copy", "").Location())
		eve.Post(table.Path+"/copy", "").WantLocation(copied.Path)
		if got, want := eve.Get(copied.Path).Text("#sheet thead .who"), "AnnGranLou"; got != want {
			t.Errorf("the copy is of %s", got)
		}
		eve.Get(copied.Path).Lacks("Smiths").WantCount(".guest", 0)
		copied.Undo().Want(303)
		copied.Score(1000)
		copied.Shows("#finale", "Gran wins")
		eve.Verify(copied.Path)
		eve.Post(copied.Path+"/copy", "").Want(422, "over")
		stands(table, "Ann 200, Gran 300, *Lou 100")
		anns.Stands("Ann 0/0, Bob 0/0, Gran 0/0")
		anns.By.Get("/me").Lacks(copied.Path)

		game, _, _ := site.Friends("")
		eve.Post(game+"/copy", "").Want(422)
	})
}

func TestACopysNamesAreHiddenAndErasedWithWhoeverTypedThem(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		for _, measure := range []string{"ban", "reset-name", "delete-player"} {
			anns, _ := site.Smiths()
			table := anns.Tonight("Ann", "Gran")
			table.Send("/seats", "name=Lou").Want(303)
			eve, dan := site.Named("Eve"), site.Named("Dan")
			first := eve.Post(table.Path+"/copy", "").Location()
			eve.Table(first).Send("/seats", "name=Max").Want(303)
			second := dan.Post(first+"/copy", "").Location()
			dan.Get(second).Want(200, "Ann", "Gran", "Lou", "Max")

			site.Command(measure, anns.By.Page())
			for _, copied := range []string{first, second} {
				// Whole words, since the name that takes a hidden one's place may be "Grand Seal".
				if name := regexp.MustCompile(`\b(Ann|Gran|Lou)\b`).FindString(dan.Get(copied).Want(200, "Max").Body); name != "" {
					t.Errorf("after %s, a copy still has %s", measure, name)
				}
			}
		}
	})
}
