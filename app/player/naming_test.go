package player_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestANameStaysTextWhereverItGoesAndReachesOpenTables(t *testing.T) {
	site := apptest.One(t)
	const name = `<b id=x>"&amp;</title>`
	me := site.Visitor()
	game := me.Create("seat=me&seat=local&listed=on")
	stream := site.Visitor().Stream(game)
	stream.Next()
	me.Post("/me", "name="+url.QueryEscape(name)).Want(303)
	me.Post(game+"/name", "slot=1&name="+url.QueryEscape("שרה")).Want(303)
	site.Visitor().Post(game+"/name", "slot=1&name=Mallory").Want(403)

	pages := []apptest.Reply{stream.Until(func(f apptest.Frame) bool { return strings.Contains(f.Body, "שרה") }).Reply}
	for _, path := range []string{game, game + "/replay", game + "/dice", "/", "/watch", "/me"} {
		pages = append(pages, me.Get(path))
	}
	for _, page := range pages {
		page.Want(200, name, "<bdi>שרה</bdi>")
		page.WantCount("#x", 0)
	}
	site.Visitor().Get(game).WantText("title", fmt.Sprintf("%s v \u2068שרה\u2069 · Ten Thousand", name))

	me.Post("/me", "name=%E2%80%AEevil").Want(422, "control characters")
	me.Post("/me", "name=%FF").Want(422, "UTF-8")
	me.Post("/me", "").Want(422, "visible character")
	me.Get("/me").Want(200, name)
	me.Post("/me", "name=Ann&back=//example.org").WantLocation("/me")
}

func TestNobodyPassesForAComputerOrForANamesake(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	me := site.Visitor()
	for _, name := range []string{"Hard", "hard 2", "Onyx (Hard)", "Ｈａｒｄ", "Ηаrd", "Computer: Medium"} {
		me.Post("/me", "name="+url.QueryEscape(name)).Want(422, "what a computer is called")
		me.Post("/games", "seat=me&seat=local&seat_name=&seat_name="+url.QueryEscape(name)).Want(422, "what a computer is called")
	}
	for _, name := range []string{"Assunta", "Analía", "Hancock", "Richard", "Pip"} {
		me.Post("/me", "name="+url.QueryEscape(name)).Want(303)
	}
	me.Get(me.Create("seat=me&seat=easy")).Want(200, "Pip (person)")

	first, second := site.Named("Ann"), site.Named("Аnn") // the second begins in Cyrillic
	tag := func(c *apptest.Client) string {
		return "nn " + strings.TrimPrefix(me.Get(c.Page()).Text("#tag"), "Player ")
	}
	game := first.Create("seat=me&seat=open&listed=on")
	first.Get(game).Lacks(tag(first))
	second.Post(game+"/join", "").Want(303)
	club := first.Club(first.Post("/clubs", "name=Club").Location())
	second.Post(club.Invitation(), "").Want(303)
	for _, c := range []*apptest.Client{first, second} {
		apptest.PlayOut(c.BeginDaily(), c)
		me.Block(c)
	}
	site.AwaitJobs()
	for _, path := range []string{game, game + "/replay", "/watch", "/daily", "/leaders", club.Path} {
		first.Get(path).Want(http.StatusOK, tag(first), tag(second))
	}
	me.Get("/me/settings").Want(http.StatusOK, tag(first), tag(second))
}

func TestADefaultNameIsNeverStoredAsText(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=me&seat=local&seat=local&seat_name=&seat_name=&seat_name=Gran")
		me.Post("/me", "name="+url.QueryEscape(me.Get("/me").Text("h1"))).Want(303)
		me.Post(game+"/name", "slot=1&name=Player+2").Want(303)
		me.Post(game+"/resign", "seat=1").Want(303)
		me.Post(game+"/resign", "seat=2").Want(303)
		next := me.Post(game+"/rematch", "").Location()
		me.Get(next).WantText(".scores li:first-child bdi", "Player 2")
		var stored []string
		err := sqlx.NewDb(site.SQL(), "").Select(&stored,
			`SELECT name FROM seat_names WHERE name <> '' UNION SELECT name FROM players WHERE name <> ''`)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(stored, []string{"Gran"}) {
			t.Errorf("the store has the names %q", stored)
		}
	})
}

func TestARefusedRequestRenamesNobody(t *testing.T) {
	site := apptest.One(t)
	me, renaming := site.Named("Ann"), "shown_name=Ann&name=Annie"
	room := me.Create("seat=me&seat=open")
	me.Post(room+"/start", renaming).Want(422)
	anns, _ := site.Smiths()
	reserved := anns.By.Create("seat=me&seat=open&club=" + path.Base(anns.Path))
	me.Post(reserved+"/join", renaming).Want(403)
	me.Post(reserved+"/ask", renaming).Want(403)
	me.Get("/me.json").Want(200, `"chosen_name":"Ann"`)

	me.Post(room+"/name", "name=Annie").Want(303)
	me.Get("/me.json").Want(200, `"chosen_name":"Annie"`)
}
