package play_test

import (
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestAGameOverDaysWaitsItsTimeAndLeadsOnToTheNext(t *testing.T) {
	storetest.Sequential(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		slow, ann, bob := site.Friends("clock=259200&first=host")
		site.Clock.Advance(time.Hour)
		pressing := ann.Create("seat=me&seat=open&clock=86400&first=host")
		bob.Post(pressing+"/join", "").Want(303)
		for range 30 {
			ann.Create("seat=me&seat=easy&first=host")
		}
		site.Clock.Advance(4 * time.Hour)
		bob.Post(pressing+"/pass", "version=3").Want(422, "no clock")

		home := ann.Get("/")
		first := home.Find("#waiting a")
		if first.AttrOr("href", "") != pressing || home.Text("#waiting .time-left") != "20 hr left3 days left" {
			t.Errorf("Home has %q", home.Text("#waiting"))
		}
		bob.Get("/").Want(200, slow, pressing).Lacks("Your turn")

		apptest.TakeTurn(pressing, ann, bob)
		next := ann.Get(pressing).Want(200, "Next game", "Alert me").Find("#next").AttrOr("href", "")
		if next != slow || ann.Get(pressing+"/next").Location() != slow {
			t.Errorf("the next game is %q", next)
		}
		if since := bob.Get(pressing).Text("#since"); len(since) < len("Since your last move Ann ...") {
			t.Errorf("on returning: %q", since)
		}
		apptest.TakeTurn(slow, ann, bob)
		ann.Get(slow).Want(200, "Nothing else to play")

		site.Clock.Advance(time.Minute)
		site.RunOut(ann, pressing, 24*time.Hour)
		ann.Get(pressing).Want(200, "Since your last move", "Bob ran out of time")
	})
}

func TestARestartGivesAMoveOverDaysAnHourAtMost(t *testing.T) {
	site := apptest.One(t)
	game, ann, _ := site.Friends("clock=86400&first=host")
	site.Restart(10*time.Hour, ann)
	ann.Get(game).WantText("[role=timer]", "14 hr")
	site.Restart(20*time.Hour, ann)
	apptest.Await(t, "the move has an hour again", func() bool { return ann.Get(game).Countdown() == "1 hr" })
	site.RunOut(ann, game, time.Hour+time.Second)
}
