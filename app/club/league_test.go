package club_test

import (
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestEveryFinishedGameOfAClubCountsAndFollowsUndosAndRebuilds(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		ann := anns.By
		ann.Post(anns.Path+"/games", anns.Member("Gran")).Want(422, "you have ticked 1")
		game := anns.Tonight("Ann", "Gran", "Bob")
		game.Score(0, 3000)
		anns.Stands("Ann 0/1, Bob 0/1, Gran 1/1")
		game.Undo().Want(303)
		anns.Stands("Ann 0/0, Bob 0/0, Gran 0/0")
		game.Score(900)
		game.Send("/correct", "seat=1&turn=1&points=1200").Want(303)

		site.Clock.Advance(time.Minute)
		ann.Table(ann.Post(game.Path+"/rematch", "").Location()).Score(1000) // Gran now starts
		site.Clock.Set(time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC))
		online := ann.Create("seat=me&seat=open&opening=50&club=" + path.Base(anns.Path))
		bobs.By.Get(bobs.Path).Want(200, "At the table now")
		bobs.By.Post(online+"/join", "").Want(303)
		if target := ann.Game(online).State.Setup.Rules.Target; target != 1000 {
			t.Errorf("it is played to %d, and not by the club's rules", target)
		}
		ann.Post(online+"/resign", "").Want(303)

		shown := func() string {
			year, all := ann.Get(anns.Path), ann.Get(anns.Path+"?period=all")
			return strings.Join([]string{year.Text("#league tbody"), all.Text("#league tbody"), all.Text("#records dd"),
				all.Text("#rivals tbody")}, "|")
		}
		const want = "1Bob1game102Ann1game00|1Gran2games22,2002Bob3games103Ann3games00|" +
			"1,200Gran2Gran|Bob30–1Gran20–2"
		if got := strings.ReplaceAll(shown(), " ", ""); got != want {
			t.Errorf("the club shows %s", got)
		}
		before := shown()
		site.Command("rebuild")
		if after := shown(); after != before {
			t.Errorf("after a rebuild it shows %s", after)
		}
	})
}

func TestAClubAndItsCodesAreTheSameOnAnotherNode(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		other := apptest.Start(t, site.Store)
		other.Clock.Set(site.Clock.Now())
		bobs.By = bobs.By.At(other.URL)
		game := anns.Tonight("Ann", "Gran")
		bobs.By.Get("/tv/" + anns.By.Code(game.Path)).Want(303)
		anns.By.At(other.URL).Table(game.Path).Score(1000)
		bobs.Stands("Ann 1/1, Bob 0/0, Gran 0/1")
		anns.By.Post(anns.Path+"/remove", anns.Member("Bob")).Want(303)
		bobs.By.Get(bobs.Path).Want(403)
	})
}

func TestAGameBetweenTwoWhoBecomeOneMemberCountsForNeither(t *testing.T) {
	anns, bobs := apptest.One(t).Smiths()
	anns.Tonight("Ann", "Gran", "Bob").Score(0, 1000)
	anns.Tonight("Ann", "Gran").Score(1000)
	bobs.By.Post(anns.Path+"/claim", anns.Member("Gran")).Want(303)
	anns.Agree()
	anns.Stands("Ann 1/2, Bob 0/1")
}

func TestAResultGoesWithWhoeverASeatIsSaidToBe(t *testing.T) {
	site := apptest.One(t)
	anns, _ := site.Smiths()
	game := anns.Tonight("Ann", "Gran")
	game.Score(0, 1000)
	anns.Stands("Ann 0/1, Bob 0/0, Gran 1/1")
	anns.By.Post(game.Path+"/name", "slot=1&name=Lou").Want(303)
	anns.Stands("Ann 0/1, Bob 0/0, Gran 0/0")
	game.Shows(".standings .winner", "guest")

	stale := anns.By.Get(game.Path + "/players").Fields("#players-sheet").Encode()
	anns.By.Post(game.Path+"/name", stale+"&seat_member_1="+anns.ID("Bob")).Want(303)
	anns.By.Post(game.Path+"/name", stale+"&seat_member_1=").Want(303) // which changes nothing
	anns.By.Post(game.Path+"/name", "slot=1&name=Ann").Want(422, "two seats")
	anns.Stands("Ann 0/1, Bob 1/1, Gran 0/0")
	anns.By.Table(anns.By.Post(game.Path+"/rematch", "").Location()).Score(1000)
	anns.Stands("Ann 0/2, Bob 2/2, Gran 0/0")
}
