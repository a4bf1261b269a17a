package lobby_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestACodeLeadsToItsTableUntilAnHourAfterTheLastMove(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, television := site.Visitor(), site.Visitor()
		game := me.Table(me.Create("seat=me&seat=local&dice=pad"))
		code := me.Code(game.Path)
		me.Get(game.Path).WantText("#menu .letters", code[:3]+" "+code[3:])
		if television.Code(game.Path) != "" || me.Code(me.BeginDaily()) != "" || television.Get(game.Path).Find(".letters").Length() > 0 {
			t.Error("a spectator or a Daily has a code")
		}
		for path, want := range map[string]string{
			"/join/" + code: game.Path, "/tv/" + strings.ToLower(code): game.Path + "/tv",
			"/tv?code=+" + code[:3] + "-" + code[3:]: game.Path + "/tv",
		} {
			television.Get(path).WantLocation(want)
		}
		television.Reader().Reads("/join", "/tv", "/tv/123", game.Path+"/tv")

		site.Clock.Advance(59 * time.Minute)
		game.Score(50)
		site.Clock.Advance(59 * time.Minute)
		television.Get("/join/" + code).Want(303)
		site.Clock.Advance(time.Minute)
		television.Get("/join/"+code).Want(404, "lapses an hour after")
		version := television.Game(game.Path).Version // the player does not look, so no new code is made
		me.Post(game.Path+"/score", "points=50&version="+strconv.Itoa(version)).Want(303)
		television.Get("/join/" + code).Want(404)
		television.Get("/join/" + me.Code(game.Path)).Want(303)
	})
}

func TestGuessingCodesIsLimitedAndARightOneIsFree(t *testing.T) {
	site := apptest.Limited(t)
	host, guesser := site.Visitor(), site.Named("Guesser")
	code := host.Code(host.Create("seat=me&seat=open"))
	apptest.MeetLimit(t, 10, "Too many wrong codes", func(int) apptest.Reply { return guesser.Get("/join/AAAAAA") })
	guesser.Get("/join/" + code).Want(429)
	for range 20 {
		host.Get("/join/" + code).Want(303)
	}
}
