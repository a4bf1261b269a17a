package web_test

import (
	"net/http"
	"testing"

	"tenthousand/app/apptest"
)

func TestOpeningAFormsAddressLeadsToThePageThatHadTheForm(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	game, cup := me.Create("seat=me&seat=local"), me.Organise("dice=pad").Path
	for address, page := range map[string]string{game + "/roll": game, cup + "/join": cup, "/me/sign-out": "/me", "/games": "/"} {
		me.Get(address).WantLocation(page)
	}
	me.Post("/learn", "").Want(http.StatusMethodNotAllowed, "cannot be used that way")
	if version := me.Game(game).Version; version != 2 {
		t.Errorf("the game has moved on to version %d", version)
	}
}
