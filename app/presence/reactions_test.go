package presence_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestAReactionIsSeenByAllButThoseWhoBlockedItsSenderAndIsNoEvent(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob := site.Friends("first=host")
		onlooker, foe := site.Visitor(), site.Visitor()
		foe.Block(bob)
		streams := []*apptest.Stream{ann.Stream(game), onlooker.Stream(game), foe.Stream(game)}
		before := ann.Game(game)

		onlooker.Post(game+"/react", "reaction=ouch").Want(403)
		bob.Post(game+"/react", "reaction=rude").Want(422, "well_played")
		bob.Post(game+"/react", "reaction=well_played").Want(303)
		for _, stream := range streams[:2] {
			stream.Showing("Well played").WantAttr(".scores li:nth-child(2) .bubble", "data-said", "Bob: Well played")
		}
		ann.Post(game+"/react", "reaction=thanks").Want(303)
		streams[2].Showing("Thanks").Lacks("Well played")
		ann.Block(bob)
		streams[0].Until(func(f apptest.Frame) bool { return !strings.Contains(f.Body, "Well played") })

		ann.Move(game, before)
		site.Clock.Advance(time.Minute)
		onlooker.Get(game).WantCount(".bubble", 0)
		ann.Post("/me", "reactions=off").Want(303)
		ann.Get(game).WantCount("#reactions-switch[aria-pressed=false]", 1)
	})
}

func TestWithoutTheScriptAReactionKeepsTheLiftedDice(t *testing.T) {
	site := apptest.Limited(t)
	game, ann, _ := site.Friends("dice=real")
	ann.Post(game+"/roll", "version=3&faces=115234").Want(303)
	held := func(page apptest.Reply) {
		t.Helper()
		page.WantCount("[name=keep][checked]", 2)
		page.WantAttr("[name=faces]", "value", "12")
	}
	form := "reaction=go_on&keep=0&keep=2&faces=12&version=" + strconv.Itoa(ann.Game(game).Version)
	held(ann.Get(ann.Post(game+"/react", form).Location()))
	apptest.MeetLimit(t, 2, "enough reactions", func(int) apptest.Reply { return ann.Post(game+"/react", form) })
	held(ann.Post(game+"/react", form).Want(429))
}
