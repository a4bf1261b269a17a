package setup_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestMyLastTableIsRememberedButNotAOneTapGame(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	me.Create("seat=me&seat=local&seat=hard&seat_name=&seat_name=Gran&rules=boxed&target=3000&clock=45")
	me.Create("seat=me&seat=easy&remember=off")
	form := me.Get(me.Get("/new").Find("#as-before").AttrOr("href", "")).Want(200)
	got := []string{
		form.Text("[name=seat] [selected]:not([value=''])"), form.Find("#seat-name-2").AttrOr("value", ""),
		form.Find("[name=rules][checked]").AttrOr("value", ""), form.Find("#target").AttrOr("value", ""),
		form.Text("#clock label:has([checked])"),
	}
	if want := "MeA friend, on this deviceComputer: Onyx (Hard)|Gran|boxed,target=3000|3,000|45 s"; strings.Join(got, "|") != want {
		t.Errorf("the form shows %q", got)
	}
}

func TestAFamilysNamesOutliveOtherGames(t *testing.T) {
	me := apptest.One(t).Visitor()
	me.Create("seat=me&seat=local&seat_name=&seat_name=Gran&dice=pad&rules=boxed")
	me.Create("seat=me&seat=hard")
	form := me.Get("/new?with=real")
	got := form.Find("#seat-name-2").AttrOr("value", "") + ": " + form.Text("#summary")
	if !strings.HasPrefix(got, "Gran: Boxed") || !strings.Contains(got, "Scorepad") {
		t.Errorf("the form has %q", got)
	}
}
