package web_test

import (
	"slices"
	"testing"
)

func TestACorrectionThatEndsTheGameAsksFirstAndStrikesOutWhatCameAfter(t *testing.T) {
	me := named(oneSite(t), "Ann")
	game := table{me.Create("seat=me&seat=local&seat_name=&seat_name=Bob&dice=pad&target=2000"), me}
	game.score(500, 300, 650, 1450)
	form := fieldsOf(me.Get(game.path+"/correct?seat=0&turn=1"), "form.controls")
	form.Set("points", "2000")
	warning := me.Post(game.path+"/correct", form.Encode()).Want(200, "This ends the game: Ann wins with 2,000", "2 later turns")
	if me.Game(game.path).Version != 10 {
		t.Fatal("asking changed the game")
	}

	me.Post(game.path+"/correct", fieldsOf(warning, "form.card").Encode()).Want(303)
	page := me.Get(game.path).Want(200, "Ann wins")
	if was, struck := page.Text("#sheet .was s"), page.Text("#sheet .struck"); was != "500" || struck != "6501,450" {
		t.Errorf("the entry was %q, and %q are struck out", was, struck)
	}
	me.Get(game.path+"/tv").Want(200, "2,000").Lacks("1,750")
	me.Get(game.path+"/replay?at=99").Want(200, "+2,000").Lacks("+500", "+650")
	verifies(me, game.path)

	game.undo().Want(303)
	if got := me.Game(game.path).Scores; !slices.Equal(got, []int{1150, 1750}) {
		t.Errorf("after the undo the scores are %v", got)
	}
	form = fieldsOf(me.Get(game.path+"/correct?seat=0&turn=1"), "form.controls")
	form.Set("points", "550")
	me.Post(game.path+"/correct", form.Encode()).Want(303) // which ends nothing, and asks nothing
}
