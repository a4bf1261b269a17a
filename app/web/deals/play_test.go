package deals_test

import (
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/deal"
	"tenthousand/engine"
)

func TestOneTapOnHomeBeginsTenTurnsAloneAndASecondTapNoMore(t *testing.T) {
	me := apptest.One(t).Visitor()
	for _, who := range []string{"a newcomer", "a returning player"} {
		home := me.Get("/").WantAttr("#ten-turns", "form", "dealing").WantAttr("#dealing", "action", "/deals")
		game := me.Post("/deals", home.AsDrawn("#dealing")).Location()
		me.Post("/deals", home.AsDrawn("#dealing")).WantLocation(game)
		if s := me.Game(game).State; !s.Alone() || s.Setup.Rules.Turns != 10 || s.Setup.Deal.ID == "" || s.Status != engine.Playing {
			t.Errorf("%s has %+v", who, s.Setup)
		}
		me.Get("/").WantCount(`#waiting a[href="`+game+`"]`, 1)
	}
}

func TestADealsRulesAreReadAsAGamesAreAndNeedTurns(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	me.Post("/deals", "rules=standard").Want(422, "a number of turns")
	me.Post("/deals", "turns=0").Want(422, "a number of turns")
	me.Post("/deals", "turns=31").Want(422, "31")
	me.Post("/deals", "exact=on").Want(422, "exactly")
	me.Post("/deals", "rules=nonesuch").Want(422, "nonesuch")
	site.WantRows(0, "players")
	site.WantRows(0, "deals")

	_, usual := me.BeginDeal("rules=")
	game, own := me.BeginDeal("rules=classic&turns=3&opening=1.000")
	if r := me.Game(game).State.Setup.Rules; r.Turns != 3 || r.Opening != 1000 || boardOf(me, own).Rules != r.String() {
		t.Errorf("the rules are %s", r)
	}
	site.Visitor().Get(usual).WantCount("#deal-rules", 0)
	site.Visitor().Get(own).Want(200, "3 turns").WantCount("#deal-rules", 1)
}

func TestAFriendEntersOnceAndResumes(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		_, link, _, _ := sent(site)
		friend := other.Visitor()
		form := friend.Get(link).AsDrawn(".dare form")
		game := friend.Post(link, form).Location()
		friend.At(site.URL).Post(link, form).WantLocation(game)
		friend.Get(link).WantAttr("#play-deal", "href", game).WantText("#deal-status", "1 is still playing · Closes in 7 days")
		friend.Post("/deals/none", "").Want(404)
		friend.Get("/deals/%00").Want(404)
	})
}

func TestPlayingAgainMakesOneNewDealUnderTheSameRules(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game, _ := me.BeginDeal("turns=2")
	me.Post(game+"/rematch", "").Want(422)
	first := apptest.PlayOut(game, me).State.Setup
	friend := site.Visitor()
	givesUp(friend, "/deals/"+string(first.Deal.ID), "")
	friend.Post(game+"/rematch", "").Want(403)

	form := me.Get(game).WantAttr("#again", "formaction", game+"/rematch").AsDrawn("#move", "name", "Ann")
	next := me.Post(game+"/rematch", form).Location()
	me.Post(game+"/rematch", form).WantLocation(next)
	second := me.Game(next).State.Setup
	if second.Rules != first.Rules || second.Deal.ID == "" || second.Deal.ID == first.Deal.ID || second.Commitment == first.Commitment {
		t.Errorf("after %+v came %+v", first, second)
	}
	me.Get(me.Page()).WantText("h1", "Ann")
}

func TestADealThatHasClosedOrFilledSaysSoAndOffersNewDice(t *testing.T) {
	site := apptest.One(t)
	ann, link, game, _ := sent(site)
	late := site.Visitor()
	shut := func(why string) {
		t.Helper()
		for _, page := range []apptest.Reply{late.Get(link).Want(200), late.Post(link, "").Want(422)} {
			page.WantCount("#play-deal", 0).WantCount("#result-1", 1).Lacks("Can you?")
			if said := page.Text("#shut"); !strings.Contains(said, why) {
				t.Errorf("the page says %q", said)
			}
			late.Post("/deals", page.AsDrawn(".dare form")).Want(303)
		}
		ann.Get(game).WantCount("#share-button", 0)
	}
	lastIn := site.Visitor()
	theirs := lastIn.Post(link, "").Location()
	site.Exec(`UPDATE deal_places SET number = $1 WHERE game = $2`, deal.MostPlayers, path.Base(theirs))
	shut("500 players")
	lastIn.Get(link).WantAttr("#play-deal", "href", theirs)

	site.RunOut(lastIn, theirs, engine.DealLasts)
	shut("is over")
	late.Get(link+"/compare").Want(200, "ran out of time")
	if b := boardOf(late, link); b.Seed == nil || b.Par == nil || len(b.Results) != 2 {
		t.Errorf("closed, it is %+v", b)
	}
}

func TestMakingAndEnteringDealsCountAsMakingGames(t *testing.T) {
	site := apptest.Limited(t)
	_, link := site.Visitor().BeginDeal("")
	me := site.Visitor()
	for made := 0; me.Post("/games", "seat=me&seat=easy").Status == 303; made++ {
		if made > 200 {
			t.Fatal("there is no limit on games")
		}
	}
	me.Post("/deals", "").Want(429)
	me.Post(link, "").Want(429)
}
