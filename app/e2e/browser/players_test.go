package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestACousinArrivesAndASecondPhoneTakesOver(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	host := site.Named("Ann")
	game := host.Create("dice=pad&seat=me&seat=local&seat_name=&seat_name=Bob")
	ann, dee := open().as(host), open().as(site.Named("Dee"))
	host.Table(game).Score(500)

	dee.open(game)
	ann.open(game).tap("#show-menu")
	ann.tap("#to-players")
	ann.tap("#name_1")
	ann.press(kb.End + "by")
	ann.tap("#newcomer")
	ann.press("Cy" + kb.Enter)
	ann.see("#need", "Cy has joined")
	dee.see("#sheet", "Bobby")
	dee.see("#need", "Cy has joined")

	dee.tap("#keep")
	ann.see("#keeper-asks", "Dee asks to keep score")
	ann.tap("#keeper-asks .primary")
	dee.see("#enter", "Enter")
	dee.press("300" + kb.Enter)
	ann.see("#status", "Cy’s turn")

	dee.tap("#show-menu")
	dee.tap("#to-players")
	dee.tap("#finish summary")
	dee.tap("#call")
	ann.see("#need", "Last turn")
	dee.tap("#bust")
	ann.see("#finale", "Ann wins")
}

// playerScenes are those of a table that changes.
func playerScenes(site *apptest.Site, me *apptest.Client) []scene {
	long := strings.Repeat("W", 24)
	full := me.Table(me.Create("dice=pad&seat=me&seat=local&seat_name=&seat_name=" + long + "&local_seats=9"))
	full.Score(9950)
	full.Send("/resign", "seat=2").Want(303)
	full.Send("/order", "earlier=3").Want(303)
	site.Named(long).Post(full.Path+"/keep", "").Want(303)
	cancelled := me.Table(me.Create("dice=pad&seat=me&seat=local&seat=local&seat_name=&seat_name=" + long))
	cancelled.Send("/cancel", "").Want(303)
	other := site.Visitor()
	watched, asked := other.Create("dice=pad&seat=me&seat=local"), other.Create("dice=real&seat=me&seat=local")
	me.Post(asked+"/keep", "").Want(303)
	return []scene{
		{name: "the players", path: full.Path + "/players", tap: "#face_1"},
		{name: "finishing the round", path: full.Path + "/players", tap: "#finish summary"},
		{name: "someone asks to keep score", path: full.Path},
		{name: "a cancelled game", path: cancelled.Path},
		{name: "who plays again", path: cancelled.Path + "/rematch"},
		{name: "watching a scorepad", path: watched},
		{name: "having asked to keep score", path: asked},
	}
}
