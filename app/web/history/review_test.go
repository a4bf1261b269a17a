package history_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestAReviewShowsTheBetterMoveOnTheDice(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	table := me.RealDice(apptest.SmallRules)
	table.Roll("", "111234")
	table.Bank("1")
	table.Roll("", "123456")
	table.Bank("123456")
	me.Get(table.Path).Want(200, table.Path+"/review")

	page := me.AwaitPage(table.Path+"/review", "Luck and skill").Want(200, "Blunder", "Accuracy")
	worst := page.Find(".decisions a").First()
	if href := worst.AttrOr("href", ""); href != table.Path+"/replay?at=3" || worst.Find(".advised .f1").Length() != 3 {
		t.Fatalf("the costliest decision is %s, at %s", worst.Text(), href)
	}
	replay := me.Get(table.Path + "/replay?at=3")
	if note := replay.Text(".advice"); !strings.HasPrefix(note, "Blunder. Better: Keep") || replay.Find("#felt .advised").Length() != 3 {
		t.Errorf("the replay says %q", note)
	}
}

func TestAReviewFoldsAwayTheErrorsThatHardlyMattered(t *testing.T) {
	me := apptest.One(t).Visitor()
	table := me.RealDice("standard")
	table.Roll("", "111234")
	table.Bank("1")
	table.Roll("", "111111")
	table.Bank("111111")
	table.Roll("", "523466") // so far behind that little is left to lose
	table.Bank("5")
	me.Post(table.Path+"/resign", "seat=0").Want(303)

	page := me.AwaitPage(table.Path+"/review", "Luck and skill").Want(200, "hardly mattered")
	shown, folded := page.Find("#errors > .decisions .badge"), page.Find("#slight:not([open]) .badge")
	if shown.Length() == 0 || shown.Is(".fine") || folded.Length() == 0 || folded.Not(".fine").Length() > 0 {
		t.Errorf("it shows %q, and folds away %q", shown.Text(), folded.Text())
	}
	back := me.Get(page.Find("#slight .try").AttrOr("href", "")+"&keep=0&move=roll").Find("#next").AttrOr("href", "")
	back, card, _ := strings.Cut(back, "#")
	me.Get(back).WantCount("#slight[open] #"+card, 1)
}

func TestAReviewLeadsWithALessonAndShowsEveryErrorToTryAgain(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	table := me.RealDice("classic,target=3000")
	for range 22 { // each banks 50 from a throw of six, which is timid
		table.Roll("", "523466")
		table.Bank("5")
	}
	table.Roll("", "111111")
	table.Undo().Want(303)
	me.Post(table.Path+"/resign", "seat=0").Want(303)

	page := me.AwaitPage(table.Path+"/review", "22 errors").
		Want(200, "did not play the game out", "Be bolder", "5 dice left", "Over 11 moves", ", with 0 in the turn", "50%")
	second := me.Get(strings.TrimSuffix(page.Find("[rel=next]").AttrOr("href", ""), "#errors"))
	a, b, dots := page.Find(".decisions li").Length(), second.Find(".decisions li").Length(), page.Find(".dot.error").Length()
	if a != 20 || b != 2 || dots != 22 {
		t.Errorf("the pages have %d and %d errors, and the chart %d", a, b, dots)
	}

	if all := page.Text(".decisions") + second.Text(".decisions"); !strings.Contains(all, "500 against 550, with 0 in the turn") {
		t.Errorf("no error has its scores: %s", all)
	}

	last := second.Find(".try").Last().AttrOr("href", "")
	back, card, _ := strings.Cut(me.Get(last+"&keep=0&move=roll").Find("#next").AttrOr("href", ""), "#")
	me.Get(back).WantAttr("#"+card+" .try", "href", last)

	try := page.Find(".try").AttrOr("href", "")
	me.Get(try).Want(200, "Try again").Lacks("Best", "advised")
	me.Get(try+"&keep=0&move=roll").Want(200, "Right!", "too little to stop for", "Next error")
	me.Get(try+"&keep=0&move=bank").Want(200, "Not the best")
	me.Get(try+"&keep=1&move=roll").Want(422, "does not score")
	me.Get(table.Path + "/try?at=1").Want(404)

	replay := me.Get(table.Path+"/replay?at=70").Want(200, "Undo: ").Lacks(`hx-push-url`)
	replay.WantCount(".log .errors a", 22)
}

func TestAResignedGamesReviewCountsNoErrorThatWasNotMade(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=easy")
	me.Post(game+"/resign", "").Want(303)
	figures := me.AwaitPage(game+"/review", "0 errors").Want(200, "Turns that were not played moved it by −48.1").
		Text(".figures-by-seat tbody")
	if !strings.Contains(figures, "Errors00") || !strings.Contains(figures, "Not played−48.1") {
		t.Errorf("the figures are %s", figures)
	}
}
