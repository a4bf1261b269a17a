package web_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestATableShowsWhoIsThereAndWhoHasBeenAwayHowLong(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "first=host")
		anns, bobs := ann.Stream(game), bob.Stream(game)
		anns.At(3)
		bobs.At(3).Want(200, "Ann here").Lacks("is away")
		anns.Close()
		awaitLooking(site, game, 1)
		site.Clock.Advance(2 * time.Minute)
		bobs.Until(says("Ann is away")).Want(200, "2 min", "Bob here")

		ann.Get(game, "Out-Of-Sight", "true", "HX-Request", "true").Want(200)
		site.Visitor().Get(game).Want(200, "Ann away")
		ann.Get(game).Want(200)
		bobs.Until(says("Ann here")).Lacks("is away")
	})
}

func TestAReactionIsSeenByAllButThoseWhoBlockedItsSenderAndIsNoEvent(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "first=host")
		onlooker, foe := site.Visitor(), site.Visitor()
		foe.Post(pageOf(bob)+"/block", "").Want(303)
		streams := []*apptest.Stream{ann.Stream(game), onlooker.Stream(game), foe.Stream(game)}
		before := ann.Game(game)

		onlooker.Post(game+"/react", "reaction=ouch").Want(403)
		bob.Post(game+"/react", "reaction=rude").Want(422, "well_played")
		bob.Post(game+"/react", "reaction=well_played").Want(303)
		for _, stream := range streams[:2] {
			if said := stream.Until(says("Well played")).Find(".scores li:nth-child(2) .bubble").AttrOr("data-said", ""); said != "Bob: Well played" {
				t.Errorf("what is spoken is %q", said)
			}
		}
		ann.Post(game+"/react", "reaction=thanks").Want(303)
		streams[2].Until(says("Thanks")).Lacks("Well played")
		ann.Post(pageOf(bob)+"/block", "").Want(303)
		streams[0].Until(func(f apptest.Frame) bool { return !strings.Contains(f.Body, "Well played") })

		ann.Move(game, before)
		site.Clock.Advance(time.Minute)
		if onlooker.Get(game).Find(".bubble").Length() > 0 {
			t.Error("an old reaction appears again")
		}
		ann.Post("/me", "reactions=off").Want(303)
		if ann.Get(game).Find("#reactions-switch[aria-pressed=false]").Length() != 1 {
			t.Error("muting is not remembered")
		}
	})
}

func TestWithoutTheScriptAReactionKeepsTheLiftedDice(t *testing.T) {
	site := limitedSite(t)
	game, ann, _ := friends(site, "dice=real")
	ann.Post(game+"/roll", "version=3&faces=115234").Want(303)
	held := func(page apptest.Reply) {
		t.Helper()
		if page.Find("[name=keep][checked]").Length() != 2 || page.Find("[name=faces]").AttrOr("value", "") != "12" {
			t.Errorf("what was lifted and typed is lost, with status %d", page.Status)
		}
	}
	form := "reaction=go_on&keep=0&keep=2&faces=12&version=" + strconv.Itoa(ann.Game(game).Version)
	held(ann.Get(ann.Post(game+"/react", form).Location()))
	meetLimit(t, 2, "enough reactions", func(int) apptest.Reply { return ann.Post(game+"/react", form) })
	held(ann.Post(game+"/react", form).Want(429))
}

func TestAComputerSaysSomethingAtTheEnd(t *testing.T) {
	me := oneSite(t).Visitor()
	game := me.Create("seat=me&seat=medium&rules=classic,target=1000")
	apptest.PlayOut(game, me)
	if said := me.Get(game).Find(".standings .bubble").AttrOr("data-said", ""); said != "Tally: Good game" {
		t.Errorf("it says %q", said)
	}
	me.Get(game + "/replay").Lacks("Good game")
}

func TestWithoutTheScriptASheetStaysOpenAndAResultAwaitsARematch(t *testing.T) {
	site := oneSite(t)
	game, ann, bob := friends(site, "first=host")
	reloads := func(c *apptest.Client, path string) bool {
		return strings.Contains(c.Get(path).Want(200).Body, `http-equiv="refresh"`)
	}
	for _, link := range []string{"#show-rules", "#show-menu", "#show-reactions"} {
		page, sheet, _ := strings.Cut(bob.Get(game).Find(link).AttrOr("href", ""), "#")
		if !reloads(bob, game) || page == "" || reloads(bob, page) {
			t.Fatalf("%s leads to %q, which does not stand still", link, page)
		}
		if back := bob.Get(page).Find("#"+sheet+" .sheet-top a").AttrOr("href", ""); back != game {
			t.Errorf("closing %s leads to %q", sheet, back)
		}
	}

	bob.Post(game+"/resign", "").Want(303)
	if !reloads(ann, game) || reloads(site.Visitor(), game) {
		t.Error("it is not the players alone who wait for a rematch")
	}
	if site.Clock.Advance(5 * time.Minute); reloads(ann, game) {
		t.Error("an old result still reloads")
	}
}
