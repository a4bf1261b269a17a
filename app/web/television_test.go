package web_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/static"
)

func codeOf(c *apptest.Client, game string) string {
	if code := c.Game(game).Code; code != nil {
		return *code
	}
	return ""
}

func TestACodeLeadsToItsTableUntilAnHourAfterTheLastMove(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, television := site.Visitor(), site.Visitor()
		game := table{me.Create("seat=me&seat=local&dice=pad"), me}
		code := codeOf(me, game.path)
		if shown := me.Get(game.path).Text("#menu .letters"); shown != code[:3]+" "+code[3:] {
			t.Errorf("the table shows %q for %s", shown, code)
		}
		if codeOf(television, game.path) != "" || codeOf(me, beginDaily(me)) != "" || television.Get(game.path).Find(".letters").Length() > 0 {
			t.Error("a spectator or a Daily has a code")
		}
		for path, want := range map[string]string{
			"/join/" + code: game.path, "/tv/" + strings.ToLower(code): game.path + "/tv", "/tv?code=+" + code[:3] + "-" + code[3:]: game.path + "/tv",
		} {
			if to := television.Get(path).Location(); to != want {
				t.Errorf("%s leads to %s", path, to)
			}
		}
		reader{television}.reads("/join", "/tv", "/tv/123", game.path+"/tv")

		site.Clock.Advance(59 * time.Minute)
		game.score(50)
		site.Clock.Advance(59 * time.Minute)
		television.Get("/join/" + code).Want(303)
		site.Clock.Advance(time.Minute)
		television.Get("/join/"+code).Want(404, "lapses an hour after")
		version := television.Game(game.path).Version // the player does not look, so no new code is made
		me.Post(game.path+"/score", "points=50&version="+strconv.Itoa(version)).Want(303)
		television.Get("/join/" + code).Want(404)
		television.Get("/join/" + codeOf(me, game.path)).Want(303)
	})
}

func TestGuessingCodesIsLimitedAndARightOneIsFree(t *testing.T) {
	site := limitedSite(t)
	host, guesser := site.Visitor(), named(site, "Guesser")
	code := codeOf(host, host.Create("seat=me&seat=open"))
	meetLimit(t, 10, "Too many wrong codes", func(int) apptest.Reply { return guesser.Get("/join/AAAAAA") })
	guesser.Get("/join/" + code).Want(429)
	for range 20 {
		host.Get("/join/" + code).Want(303)
	}
}

func TestATelevisionShowsOnlyTheServersDiceAndGoesOnToTheRematch(t *testing.T) {
	site := oneSite(t)
	me, television := site.Visitor(), site.Visitor()
	thrown, own := table{me.Create("seat=me&seat=local"), me}, realDice(me, "standard")
	thrown.send("/roll", "").Want(303)
	own.roll("", "112335")
	if television.Get(thrown.path+"/tv").Find(".die").Length() != 6 || television.Get(own.path+"/tv").Find(".die").Length() != 0 {
		t.Error("the dice are shown where the players can see their own, or not where they cannot")
	}
	television.Get(beginDaily(me) + "/tv").Want(403)
	me.Post(own.path+"/resign", "seat=0").Want(303)
	television.Get(own.path+"/tv").Want(200, "Player 2 wins", "Show another table")
	if next := me.Post(own.path+"/rematch", "").Location(); television.Get(own.path+"/tv").Location() != next+"/tv" {
		t.Error("it stays with the old game")
	}
}

func TestATelevisionsFilesUseNothingNewerThanChromium87(t *testing.T) {
	newer := regexp.MustCompile(`\d(cq|svh|dvh|lvh)|@container|:has\(|:is\(|:where\(|aspect-ratio|[{;](translate|rotate|scale):|\.at\(|htmx\.`)
	for name, old := range map[string]bool{"tv.css": true, "tv.js": true, "site.css": false} {
		asset, _ := static.Find(static.Path(name))
		if found := newer.Find(asset.Body); old != (found == nil) {
			t.Errorf("%s has %q", name, found)
		}
	}
}
