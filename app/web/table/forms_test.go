package table_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

func TestARefusedFormKeepsWhatWasLiftedAndTyped(t *testing.T) {
	site := apptest.One(t)
	table := site.Visitor().RealDice("standard")
	table.Roll("", "112335")
	page := table.Post("/roll", "15", "123").Want(422)
	page.WantCount("[name=keep][checked]", 2)
	page.WantAttr("[name=faces]", "value", "123")
}

func TestABankNeverDropsATypedThrow(t *testing.T) {
	site := apptest.One(t)
	table := site.Visitor().RealDice("standard")
	table.Roll("", "555234")
	page := table.Post("/bank", "555", "246").Want(422, "You have typed a throw")
	page.WantCount("[name=keep][checked]", 3)
	page.WantAttr("[name=faces]", "value", "246")
	table.Post("/bank", "555", "+").Want(303)
}

func TestUndoLiftsTheDiceThatWereKept(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	table := me.RealDice("standard")
	lifted := func() (positions string) {
		for _, die := range me.Get(table.Path).Find("[name=keep][checked]").EachIter() {
			positions += die.AttrOr("value", "")
		}
		return positions
	}
	table.Roll("", "151234")
	me.Post(table.Path+"/roll", "version=3&keep=1&keep=2&faces=2346").Want(303)
	table.Undo().Want(303)
	if lifted() != "12" {
		t.Errorf("%q is lifted", lifted())
	}
	table.Roll("1", "15234")
	if lifted() != "" {
		t.Errorf("after the next throw %q is lifted", lifted())
	}
}

func TestWithoutTheScriptASheetStaysOpenAndAResultAwaitsARematch(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("first=host")
	reloads := func(c *apptest.Client, path string) bool {
		return strings.Contains(c.Get(path).Want(200).Body, `http-equiv="refresh"`)
	}
	for _, link := range []string{"#show-rules", "#show-menu", "#show-reactions"} {
		page, sheet, _ := strings.Cut(bob.Get(game).Find(link).AttrOr("href", ""), "#")
		if !reloads(bob, game) || page == "" || reloads(bob, page) {
			t.Fatalf("%s leads to %q, which does not stand still", link, page)
		}
		bob.Get(page).WantAttr("#"+sheet+" .sheet-top a", "href", game)
	}

	bob.Post(game+"/resign", "").Want(303)
	if !reloads(ann, game) || reloads(site.Visitor(), game) {
		t.Error("it is not the players alone who wait for a rematch")
	}
	site.Clock.Advance(5 * time.Minute)
	if reloads(ann, game) {
		t.Error("an old result still reloads")
	}
}
