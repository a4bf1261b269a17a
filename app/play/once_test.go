package play_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

const scorepad = "seat=me&seat=local&dice=pad&target=2000"

func TestAStoredKeySucceedsAndStoresNothingWhateverHasHappenedSince(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		me := site.Visitor()
		game := me.Table(me.Create(scorepad))
		key := "&once=" + url.QueryEscape("\x00\xff"+strings.Repeat("k", 4000))
		me.Post(game.Path+"/score", "version=2&points=500"+key).Want(303).WantHeader("Stored-Version", "4")
		repeat := func(when string) {
			t.Helper()
			before := me.Game(game.Path).Version
			for _, node := range []*apptest.Client{me, me.At(other.URL)} {
				for _, form := range []string{"version=2&points=500", "version=99&points=650", "points=lots"} {
					node.Post(game.Path+"/score", form+key).Want(303).WantHeader("Stored-Version", "4")
				}
			}
			game.Send("/score", "points=500"+key).Want(303).WantHeader("Stored-Version", "4")
			if after := me.Game(game.Path).Version; after != before {
				t.Fatalf("%s, a repeat took the game from version %d to %d", when, before, after)
			}
		}
		repeat("at once")
		game.Undo().Want(303)
		repeat("after an undo")
		game.Score(2000, 0)
		repeat("after the end")
		site.Command("rebuild")
		repeat("after a rebuild")
		site.WantRows(1, "move_keys WHERE LENGTH(once) = 22")

		next := me.Table(me.Create(scorepad))
		next.Send("/score", "points=300"+key).Want(303)
		if got := me.Game(next.Path).Scores; got[0] != 300 {
			t.Errorf("another game took the key for its own: %v", got)
		}
	})
}

func TestCopiesOfAnEntryThatArriveTogetherAllSucceedAndCountOnce(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		me := site.Visitor()
		for range 5 {
			game := me.Create(scorepad)
			copies := slices.Repeat([]*apptest.Client{me, me.At(other.URL)}, 4)
			for _, reply := range apptest.AtOnce(t, game+"/score", "version=2&points=500&once=a", copies...) {
				reply.Want(303).WantHeader("Stored-Version", "4")
			}
			if g := me.Game(game); g.Version != 4 {
				t.Fatalf("version %d, and scores %v", g.Version, g.Scores)
			}
		}
	})
}
