package table_test

import (
	"fmt"
	"slices"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestAScorepadFromItsFirstEntryToItsRematch(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me, onlooker := site.Named("Ann"), site.Visitor()
	game := me.Table(me.Create("seat=me&seat=local&dice=pad&opening=500&target=2000"))
	watching := onlooker.Stream(game.Path)
	game.Shows("#need", "500 to open")
	for typed, why := range map[string]string{
		"450": "a first bank is at least 500", "675": "multiple of 50", "": "or press Bust", "lots": "multiple of 50",
	} {
		game.Send("/score", "points="+typed).Want(422, why).WantAttr("input[name=points]", "value", typed)
	}
	onlooker.Post(game.Path+"/score", "version=2&points=500").Want(403)
	game.Send("/score", "points=1.000").Want(303)
	me.Post(game.Path+"/score", "version=2&points=1000").Want(409)
	game.Send("/score", "points=650&points=0").Want(303) // Bust, with something typed
	game.Score(300)
	game.Shows("#sheet tbody", "1,000 1,000bust 0300 1,300to play")

	correct := me.Get(game.Path).Find("#sheet a").First().AttrOr("href", "")
	me.Get(correct).Want(200, "Ann, turn 1", "The sheet says: 1,000")
	onlooker.Get(correct).Want(403)
	page := me.Post(game.Path+"/correct", "version=2&seat=0&turn=1&points=1100").Want(409, "press again")
	page.WantAttr("#points", "value", "1100")
	game.Send("/correct", "seat=0&turn=1&points=1100").Want(303)
	game.Shows("#sheet .corrected", "1,100")
	watching.Showing("Ann’s turn 1 went from 1,000 to 1,100")

	game.Score(500, 600)
	game.Shows("#need", "Player 2 needs 1,550 to pass 2,000")
	game.Score(0)
	game.Shows("#verdict", "Ann wins")
	game.Send("/correct", "seat=0&turn=1&points=50").Want(422, "undo its finish")
	me.Verify(game.Path)
	me.Get(game.Path+"/review").Want(200, "no decisions to review")
	for version := 1; version <= me.Game(game.Path).Version; version++ {
		me.Get(fmt.Sprintf("%s/replay?at=%d", game.Path, version)).Want(200, "Ann")
	}
	me.Table(me.Post(game.Path+"/rematch", "").Location()).Shows("#status", "Player 2’s turn")
}

func TestACorrectionThatEndsTheGameAsksFirstAndStrikesOutWhatCameAfter(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	game := me.Table(me.Create("seat=me&seat=local&seat_name=&seat_name=Bob&dice=pad&target=2000"))
	game.Score(500, 300, 650, 1450)
	form := me.Get(game.Path + "/correct?seat=0&turn=1").Fields("form.controls")
	form.Set("points", "2000")
	warning := me.Post(game.Path+"/correct", form.Encode()).Want(200, "This ends the game: Ann wins with 2,000", "2 later turns")
	if me.Game(game.Path).Version != 10 {
		t.Fatal("asking changed the game")
	}

	me.Post(game.Path+"/correct", warning.Fields("form.card").Encode()).Want(303)
	page := me.Get(game.Path).Want(200, "Ann wins")
	page.WantText("#sheet .was s", "500")
	page.WantText("#sheet .struck", "6501,450")
	me.Get(game.Path+"/tv").Want(200, "2,000").Lacks("1,750")
	me.Get(game.Path+"/replay?at=99").Want(200, "+2,000").Lacks("+500", "+650")
	me.Verify(game.Path)

	game.Undo().Want(303)
	if got := me.Game(game.Path).Scores; !slices.Equal(got, []int{1150, 1750}) {
		t.Errorf("after the undo the scores are %v", got)
	}
	form = me.Get(game.Path + "/correct?seat=0&turn=1").Fields("form.controls")
	form.Set("points", "550")
	me.Post(game.Path+"/correct", form.Encode()).Want(303) // which ends nothing, and asks nothing
}
