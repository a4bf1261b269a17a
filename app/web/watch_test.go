package web_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestOnlyGamesThatMayBeWatchedAreListed(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me, shy, stranger := site.Visitor(), site.Visitor(), site.Visitor()
		stranger.Get("/watch").Want(200, "Start two computers playing")

		solo, room, daily := me.Create("seat=me&seat=easy"), me.Create("seat=me&seat=open&listed=on"), me.Post("/daily", "").Location()
		private, _, _ := friends(site, "")
		public, _, _ := friends(site, "listed=on")
		earlier := shy.Create("seat=me&seat=easy")
		shy.Post("/me", "listed=off").Want(303)
		later := shy.Create("seat=me&seat=easy")

		stranger.Get("/watch").Want(200, solo, public).Lacks(room, daily, private, earlier, later)
		stranger.Get("/watch?featured=" + strings.TrimPrefix(daily, "/games/")).Lacks(daily)
		stranger.Get(private).Want(200, "You are watching")
	})
}

func TestASpectatorSeesThePlayersTableWithoutControls(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		table := realDice(site.Visitor(), "standard")
		table.roll("", "112335")
		table.roll("115", "124")
		watched, _ := site.Visitor().Stream(table.path).Next()
		played := table.by.Get(table.path)
		faces := func(page apptest.Reply) (classes []string) {
			for _, die := range page.Find("#felt .die").EachIter() {
				classes = append(classes, die.AttrOr("class", ""))
			}
			return classes
		}
		if got := strings.Join(faces(watched.Reply), ","); got != strings.Join(faces(played), ",") || got != "die f1,die f2,die f4,die f1,die f1,die f5" {
			t.Errorf("the spectator sees %s", got)
		}
		if watched.Text(".pot b") != "250" || watched.Find("form, input").Length() > 0 {
			t.Errorf("the spectator is sent %s", watched.Body)
		}
	})
}

func TestTheFeaturedGameGivesWayOnceItsResultHasBeenSeen(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		first := me.Create("seat=me&seat=easy")
		again := me.Get("/watch").Find("#watch").AttrOr("hx-get", "")
		site.Clock.Advance(time.Second)
		second := me.Create("seat=me&seat=easy")
		me.Get(again).Want(200, first+"/stream")
		me.Post(first+"/resign", "").Want(303)
		me.Get(again).Want(200, first+"/stream", "Pip wins")
		site.Clock.Advance(5 * time.Second)
		me.Get(again).Want(200, second+"/stream", "Recent games").Lacks(first + "/stream")
	})
}

func TestLiveGamesComeInPages(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		oldest := me.Create("seat=me&seat=easy")
		for range 20 {
			site.Clock.Advance(time.Second)
			me.Create("seat=me&seat=easy")
		}
		next := me.Get("/watch").Lacks(oldest).Find("[rel=next]").AttrOr("href", "")
		if n := me.Get(next).Want(200, oldest).Find(".games li").Length(); n != 1 {
			t.Errorf("the second page has %d games", n)
		}
		me.Get("/watch?page=two").Want(422, "whole number")
	})
}
