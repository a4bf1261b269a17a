package front_test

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
		private, _, _ := site.Friends("")
		public, _, _ := site.Friends("listed=on")
		earlier := shy.Create("seat=me&seat=easy")
		shy.Post("/me", "listed=off").Want(303)
		later := shy.Create("seat=me&seat=easy")

		stranger.Get("/watch").Want(200, solo, public).Lacks(room, daily, private, earlier, later)
		stranger.Get("/watch?featured=" + strings.TrimPrefix(daily, "/games/")).Lacks(daily)
		stranger.Get(private).Want(200, "You are watching")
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
	site := apptest.One(t)
	me := site.Visitor()
	oldest := me.Create("seat=me&seat=easy")
	for range 20 {
		site.Clock.Advance(time.Second)
		me.Create("seat=me&seat=easy")
	}
	next := me.Get("/watch").Lacks(oldest).Find("[rel=next]").AttrOr("href", "")
	me.Get(next).Want(200, oldest).WantCount(".games li", 1)
	me.Get("/watch?page=two").Want(422, "whole number")
}
