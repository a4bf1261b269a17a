package presence_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestAReactionIsSeenByAllButThoseWhoBlockedItsSenderAndIsNoEvent(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := site.Friends("first=host")
		onlooker, foe := site.Visitor(), site.Visitor()
		foe.Block(bob)
		streams := []*apptest.Stream{ann.Stream(game), onlooker.Stream(game), foe.Stream(game)}
		before := ann.Game(game)

		onlooker.Post(game+"/react", "reaction=ouch").Want(403)
		bob.Post(game+"/react", "reaction=rude").Want(422, "well_played")
		bob.Post(game+"/react", "reaction=well_played").Want(303)
		for _, stream := range streams[:2] {
			if said := stream.Showing("Well played").Find(".scores li:nth-child(2) .bubble").AttrOr("data-said", ""); said != "Bob: Well played" {
				t.Errorf("what is spoken is %q", said)
			}
		}
		ann.Post(game+"/react", "reaction=thanks").Want(303)
		streams[2].Showing("Thanks").Lacks("Well played")
		ann.Block(bob)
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
	site := apptest.Limited(t)
	game, ann, _ := site.Friends("dice=real")
	ann.Post(game+"/roll", "version=3&faces=115234").Want(303)
	held := func(page apptest.Reply) {
		t.Helper()
		if page.Find("[name=keep][checked]").Length() != 2 || page.Find("[name=faces]").AttrOr("value", "") != "12" {
			t.Errorf("what was lifted and typed is lost, with status %d", page.Status)
		}
	}
	form := "reaction=go_on&keep=0&keep=2&faces=12&version=" + strconv.Itoa(ann.Game(game).Version)
	held(ann.Get(ann.Post(game+"/react", form).Location()))
	apptest.MeetLimit(t, 2, "enough reactions", func(int) apptest.Reply { return ann.Post(game+"/react", form) })
	held(ann.Post(game+"/react", form).Want(429))
}
