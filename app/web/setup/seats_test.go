package setup_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestTheComputersFormSeatsSeveralAndRemembersThem(t *testing.T) {
	me := apptest.One(t).Visitor()
	me.Get("/new?with=computer").WantCount("#more-computers select", 6).WantCount("#coach", 1)
	game := me.Create("with=computer&seat=me&seat=hard&seat=easy&seat=&seat=hard&seat=")
	if seats := me.Game(game).State.Setup.Seats; len(seats) != 4 {
		t.Errorf("the seats are %v", seats)
	}
	form := me.Get("/new?with=computer").WantText("h1", "The computer").WantCount("#coach", 1)
	form.WantAttr(".opponents [checked]", "value", "hard").WantCount("#more-computers [selected]:not([value=''])", 2)
	me.Get("/new?seat=me&seat=hard&seat=easy&coach=on").WantCount(".problem", 0).WantCount("#coach[checked]", 1)
}

func TestChangingWhoPlaysKeepsTheRulesAndMyName(t *testing.T) {
	me := apptest.One(t).Visitor()
	me.Create("seat=me&seat=local&seat_name=&seat_name=Gran&dice=pad&rules=boxed")
	asked := me.Get("/new?with=computer").AsDrawn("#new-game", "show", "who", "rules", "classic", "opening", "550", "name", "Ann")
	question := me.Get("/new?"+asked).Want(200, "Who is playing?", "The rules stay as they are: Classic with 1 change")
	for with, title := range map[string]string{
		"computer": "The computer", "friends": "Friends online", "device": "Round this device", "real": "Real dice", "anyone": "A new game",
	} {
		form := me.Get(question.Find("#with-"+with).AttrOr("href", "")).WantText("h1", title)
		form.WantAttr("[name=rules][checked]", "value", "classic,opening=550").WantAttr("#name", "value", "Ann")
	}
}

func TestOnlyAScorepadSeatsTwelve(t *testing.T) {
	me := apptest.One(t).Visitor()
	twelve := "seat=me&local_seats=11" + strings.Repeat("&seat_name=", 11) + "&seat_name=Last"
	me.Post("/games", twelve+"&dice=real").Want(422, "only on the scorepad").WantAttr("#seat-name-12", "value", "Last")
	me.Post("/games", "seat=me&open_seats=8").Want(422).WantCount("#seat-problem", 1)
	me.Post("/games", "seat=me&local_seats=12&dice=pad").Want(422).WantCount("#seat-problem", 1)
	me.Post("/games", "seat=me&local_seats=13&dice=pad").Want(422, "from 0 to 12")
	if seats := me.Game(me.Create(twelve + "&dice=pad")).State.Setup.Seats; len(seats) != 12 {
		t.Errorf("the seats are %v", seats)
	}
	me.Get("/new?with=anyone").WantAttr("#seat-name-12", "value", "Last")
	me.Create("seat=me&seat=easy")
	me.Get("/new?with=real").WantAttr("#local_seats [checked]", "value", "11").WantAttr("#seat-name-12", "value", "Last")
	me.Get("/new?with=device").WantAttr("#local_seats [checked]", "value", "7").WantCount("#local_seats input", 7).WantCount(".problem", 0)
}
