package web_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestHomeLeadsAReturningPlayerToWhatWaitsForThem(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		sections := func() string {
			var ids []string
			for _, section := range me.Get("/").Find(".hero, #waiting, #today, #unfinished, #live").EachIter() {
				ids = append(ids, section.AttrOr("id", "hero"))
			}
			return strings.Join(ids, " ")
		}
		if got := sections(); got != "hero" {
			t.Errorf("a newcomer has %q", got)
		}
		me.Create("seat=me&seat=easy")
		me.Create("seat=me&seat=open")
		me.Post(beginDaily(me)+"/resign", "").Want(303)
		site.Visitor().Create("seat=me&seat=hard")
		if got := sections(); got != "waiting today unfinished live" {
			t.Errorf("a player has %q", got)
		}
		me.Get("/").Want(200, "Your streak is 1 day", "Onyx (Hard)")
		if me.Get("/watch").Find(".featured, #exhibition").Length() != 2 {
			t.Error("with a game on show, Watch cannot start two computers")
		}
	})
}

func TestAFaceAndAColourAreChosenUnderMeAndFollowMeToTheTable(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		table := bob.Stream(game)
		ann.Post("/me", "face=13").Want(422, "from 1 to 12")
		for _, c := range []*apptest.Client{bob, ann} {
			back := c.Post("/me", "face=4&colour=3&saved=look").Location()
			if page := c.Get(strings.Split(back, "#")[0]); page.Text("#my-look .saved") != "Saved" || page.Find(".saved").Length() != 1 {
				t.Errorf("%s does not confirm the save where it was made", back)
			}
		}
		// Both want pink, and one is lent the next colour.
		table.Until(func(f apptest.Frame) bool {
			return f.Find(".scores .k3.s2").Length() == 1 && f.Find(".scores .k3.s3").Length() == 1
		})
	})
}

func TestTheOfflinePageIsNobodys(t *testing.T) {
	me := named(oneSite(t), "Ann")
	if page := me.Get("/offline").Want(200, "No connection").Lacks("Ann"); page.Header.Get("Set-Cookie") != "" {
		t.Error("it sets a cookie")
	}
}
