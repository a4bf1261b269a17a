package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestEightIdenticalPostsAtOnceMoveOnce(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=me&seat=local")
		var statuses []int
		for _, reply := range apptest.AtOnce(t, game+"/roll", "version=2", slices.Repeat([]*apptest.Client{me}, 8)...) {
			statuses = append(statuses, reply.Status)
		}
		slices.Sort(statuses)
		throws := strings.Count(me.Get(game+".json").Body, `"rolled"`)
		if fmt.Sprint(statuses) != "[303 409 409 409 409 409 409 409]" || throws != 1 {
			t.Errorf("statuses %v, and %d throws", statuses, throws)
		}
	})
}

func TestAPagesFormMakesOneGameAndAScriptsFieldsMakeTwo(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		form := me.Get("/").Fields(".hero form").Encode() + "&seat=medium"
		taps := apptest.AtOnce(t, "/games", form, me, me, me)
		game := taps[0].Location()
		if taps[1].Location() != game || taps[2].Location() != game || me.Create(form) != game ||
			me.Get("/me").Find(".games li").Length() != 1 {
			t.Fatal("a second tap made another game")
		}
		if site.Visitor().Create(form+"&shown_to=") == game || me.Create(strings.Replace(form, "medium", "easy", 1)) == game {
			t.Error("another player, or another choice, got the same game")
		}
		site.Clock.Advance(time.Minute)
		if again := me.Create(form); again == game || me.Create(form) != again {
			t.Error("a page that was gone back to does not make one new game")
		}
		if first := me.Create("seat=me&seat=easy"); me.Create("seat=me&seat=easy") == first {
			t.Error("a script's second post made no game")
		}
		for _, path := range []string{"/", "/new", "/rules"} {
			if page := me.Get(path); page.Find(`form[action="/games"], form[action="/deals"]`).Length() != page.Find("[name=once]").Length() {
				t.Errorf("a form on %s can make two games", path)
			}
		}
	})
}

func TestHtmxGetsTheTableAloneAndAStaleTabGetsTheCurrentOne(t *testing.T) {
	site := apptest.One(t)
	table := site.Visitor().RealDice("standard")
	for _, status := range []int{200, 409} {
		reply := table.By.Post(table.Path+"/roll", "version=2&faces=112335", apptest.FromHtmx...).Want(status).Lacks("<html")
		reply.WantAttr("#table", "data-version", "3")
	}
}
