package web_test

import (
	"fmt"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
)

// send posts a form to a route of the table, at its current version.
func (t table) send(route, form string) apptest.Reply {
	t.by.T.Helper()
	return t.by.Post(t.path+route, fmt.Sprintf("version=%d&%s", t.by.Game(t.path).Version, form))
}

func (t table) score(turns ...int) {
	t.by.T.Helper()
	for _, points := range turns {
		t.send("/score", fmt.Sprint("points=", points)).Want(303)
	}
}

func TestAScorepadFromItsFirstEntryToItsRematch(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, onlooker := named(site, "Ann"), site.Visitor()
		game := table{me.Create("seat=me&seat=local&dice=pad&opening=500&target=2000"), me}
		watching := onlooker.Stream(game.path)
		game.shows("#need", "500 to open")
		for typed, why := range map[string]string{"450": "a first bank is at least 500", "675": "multiple of 50", "": "or press Bust", "lots": "multiple of 50"} {
			if page := game.send("/score", "points="+typed).Want(422, why); page.Find("input[name=points]").AttrOr("value", "") != typed {
				t.Errorf("%q was lost", typed)
			}
		}
		onlooker.Post(game.path+"/score", "version=2&points=500").Want(403)
		game.send("/score", "points=1.000").Want(303)
		me.Post(game.path+"/score", "version=2&points=1000").Want(409)
		game.send("/score", "points=650&points=0").Want(303) // Bust, with something typed
		game.score(300)
		game.shows("#sheet tbody", "1,000 1,000bust 0300 1,300to play")

		correct := me.Get(game.path).Find("#sheet a").First().AttrOr("href", "")
		me.Get(correct).Want(200, "Ann, turn 1", "The sheet says: 1,000")
		onlooker.Get(correct).Want(403)
		if page := me.Post(game.path+"/correct", "version=2&seat=0&turn=1&points=1100").Want(409, "press again"); page.Find("#points").AttrOr("value", "") != "1100" {
			t.Error("a stale correction lost what was typed")
		}
		game.send("/correct", "seat=0&turn=1&points=1100").Want(303)
		game.shows("#sheet .corrected", "1,100")
		watching.Until(says("Ann’s turn 1 went from 1,000 to 1,100"))

		game.score(500, 600)
		game.shows("#need", "Player 2 needs 1,550 to pass 2,000")
		game.score(0)
		game.shows("#verdict", "Ann wins")
		game.send("/correct", "seat=0&turn=1&points=50").Want(422, "undo its finish")
		if _, err := audit.Check(strings.NewReader(me.Get(game.path + ".json").Body)); err != nil {
			t.Error(err)
		}
		me.Get(game.path+"/review").Want(200, "no decisions to review")
		for version := 1; version <= me.Game(game.path).Version; version++ {
			me.Get(fmt.Sprintf("%s/replay?at=%d", game.path, version)).Want(200, "Ann")
		}
		table{me.Post(game.path+"/rematch", "").Location(), me}.shows("#status", "Player 2’s turn")
	})
}
