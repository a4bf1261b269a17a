package setup_test

import (
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

// pictured is the rows of dice that are drawn within an element.
func pictured(page apptest.Reply, selector string) string {
	var rows []string
	for _, row := range page.Find(selector + " .dice").EachIter() {
		rows = append(rows, strings.ReplaceAll(row.AttrOr("aria-label", ""), ", ", ""))
	}
	return strings.Join(rows, " ")
}

func wantPictured(t *testing.T, page apptest.Reply, selector, want string) {
	t.Helper()
	if got := pictured(page, selector); got != want {
		t.Errorf("%s draws %q, want %q", selector, got, want)
	}
}

func TestAPlainFieldGivesAGameItsOwnCombinations(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=local&whole_sets=on&own=" + url.QueryEscape(" BBAA : 1,000 / 6 5 4 3 1:500/"))
	me.Get(game+".json").Want(200, `"own":"13456:500/aabb:1000"`, `"whole_sets":true`)
	sheet := me.Get(game).Want(200, "Any faces like these", "A set is never split")
	wantPictured(t, sheet, "table.scoring tr:nth-last-child(-n+2)", "13456 2233")
	wantPictured(t, me.Get("/new"), "#as-before", "13456 2233")
}

func TestCombinationsAreAddedAndRemovedWhereverRulesArePicked(t *testing.T) {
	me := apptest.One(t).Visitor()
	for _, start := range []string{"/new?with=device", "/clubs/new?name=Pub", "/odds?rules=piggyback=on", "/strategy?rules=piggyback=on"} {
		path, _, _ := strings.Cut(start, "?")
		press := func(form apptest.Reply, changes ...string) apptest.Reply {
			return me.Get(path + "?" + form.AsDrawn("#new-game", changes...)).Want(200)
		}
		empty := me.Get(start).WantCount("#editor[open], #combinations", 0)
		pairs := []string{"combination_dice", "4 6 4 6", "combination_faces", "any", "combination_points", "250", "combination_add", "on"}
		one := press(empty, pairs...).WantCount("#rules-choice[open] #scoring[open]", 1).WantAttr("#combination_dice", "value", "")
		press(one, pairs...).WantAttr("[name=own]", "value", "aabb:250")

		two := press(one, "combination_dice", "65431", "combination_add", "on")
		wantPictured(t, two, "#combinations", "13456 2233")
		if text := two.Text("main, #choices"); strings.Contains(text, "aabb") {
			t.Errorf("%s shows the pattern's text", path)
		}
		fewer := press(two, "combination_remove", "aabb")
		press(fewer, "combination_remove", "aabb").WantAttr("[name=own]", "value", "13456:500")
	}
}

func TestARefusedCombinationStaysAsItWasTyped(t *testing.T) {
	me := apptest.One(t).Visitor()
	const full = "own=22:50/33:50/44:50/66:50/23:50/24:50"
	for _, c := range []struct{ rules, dice, points, field, says string }{
		{"", "2", "250", "dice", "two to six dice, not 1"},
		{"", "227", "250", "dice", `"7" is not a face`},
		{"", "2244", "275", "points", "in steps of 50"},
		{"", "2244", "", "points", "in steps of 50"},
		{"hand=5", "224466", "250", "dice", "of 5 dice"},
		{full, "2244", "250", "dice", "at most 6"},
	} {
		form := url.Values{"rules": {c.rules}, "combination_dice": {c.dice}, "combination_points": {c.points}, "combination_faces": {"any"}}
		page := me.Post("/games", "seat=me&seat=local&"+form.Encode()).Want(422).WantCount("#editor[open] #combination_faces-any[checked]", 1)
		page.WantAttr("#combination_dice", "value", c.dice).WantAttr("#combination_points", "value", c.points)
		if got := page.Text("#combination_" + c.field + "-problem"); !strings.Contains(got, c.says) {
			t.Errorf("%v: it says %q", form, got)
		}
	}
	me.Get("/new?with=device&rules="+full).WantCount("#editor", 0).WantCount("#no-more-combinations", 1)
	me.Post("/games", "seat=me&seat=local&own=aa22:250").Want(422, "mixes digits and letters").WantAttr("#own", "value", "aa22:250")
}

func TestACombinationInTheEditorWaitsThroughRedrawsAndCountsWhenTheFormIsSent(t *testing.T) {
	me := apptest.One(t).Visitor()
	const form = "seat=me&seat=local&combination_dice=234&combination_points=300"
	for _, redraw := range []string{"&drafting=on", "&show=rules"} {
		me.Get("/new?"+form+redraw).WantAttr("[name=own]", "value", "none").WantAttr("#combination_dice", "value", "234")
	}
	me.Get(me.Create(form)+".json").Want(200, `"own":"234:300"`)
}

func TestACombinationOfSixDiceOutlastsATryWithFive(t *testing.T) {
	me := apptest.One(t).Visitor()
	five := me.Get("/new?" + me.Get("/new?with=device&own=abbccc:1000").AsDrawn("#new-game", "hand", "5"))
	five.Want(200, "cannot be thrown with five").WantCount("#combinations li", 1)
	me.Post("/games", five.AsDrawn("#new-game")).Want(422, "cannot be thrown with five")
	me.Post("/clubs", "name=Pub&hand=5&own=abbccc:1000").Want(422, "cannot be thrown with five")
	six := me.Get("/new?"+five.AsDrawn("#new-game", "hand", "6")).WantCount(".problem", 0)
	six.WantAttr("#shown-preset", "value", "standard,own=abbccc:1000")
	me.Get("/new?"+five.AsDrawn("#new-game", "combination_remove", "abbccc")).WantCount(".problem, #combinations", 0)
}

func TestTheSummaryAndSavedRulesDrawCombinationsFirst(t *testing.T) {
	me := apptest.One(t).Visitor()
	const ours = "opening=500,own=aabb:250/13456:500"
	me.Post("/me/rules", naming("Ours", ours)).Want(303)
	form := me.Get("/new?with=device&rules="+ours).WantText("#summary > span", "2 players · : 500 · or the like: 250 · and 1 more")
	wantPictured(t, form, "#summary", "13456 2233")
	wantPictured(t, form, ".choice.own", "13456 2233")
	wantPictured(t, me.Get("/me/rules"), "#saved-rules", "13456 2233")
	me.Get("/new?"+form.AsDrawn("#new-game", "rules", "classic")).WantAttr("#shown-preset", "value", "classic")
}

func TestMoreDiceThatAreWorthLessArePointedOutAndStopNothing(t *testing.T) {
	me := apptest.One(t).Visitor()
	const note, odd = "#choices > .oddity", "seat=me&seat=local&rules=classic,hand=5,own=1111:400,whole_sets=on"
	form := me.Get("/new?"+odd).WantText(note, "More dice are worth less here: makes 400, but alone makes 1,000.")
	wantPictured(t, form, note, "1111 111")
	me.Create(odd)
	wantPictured(t, me.Get("/clubs/new?four=500"), note, "6666 666")
	me.Get("/new?dice=pad&"+odd).WantCount(".oddity", 0)
	me.Get("/new?with=device&rules=boxed").WantCount(".oddity", 0)
}
