package web_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/solver"
)

func TestAReviewLeadsWithALessonAndShowsEveryErrorToTryAgain(t *testing.T) {
	me := oneSite(t).Visitor()
	table := realDice(me, "classic,target=3000")
	for range 22 { // each banks 50 from a throw of six, which is timid
		table.roll("", "523466")
		table.bank("5")
	}
	table.roll("", "111111")
	table.undo().Want(303)
	me.Post(table.path+"/resign", "seat=0").Want(303)

	page := awaitPage(me, table.path+"/review", "22 errors").Want(200, "did not play the game out", "Be bolder", "5 dice left", "Over 11 moves", ", with 0 in the turn", "50%")
	second := me.Get(strings.TrimSuffix(page.Find("[rel=next]").AttrOr("href", ""), "#errors"))
	if a, b, dots := page.Find(".decisions li").Length(), second.Find(".decisions li").Length(), page.Find(".dot.error").Length(); a != 20 || b != 2 || dots != 22 {
		t.Errorf("the pages have %d and %d errors, and the chart %d", a, b, dots)
	}

	if all := page.Text(".decisions") + second.Text(".decisions"); !strings.Contains(all, "500 against 550, with 0 in the turn") {
		t.Errorf("no error has its scores: %s", all)
	}

	last := second.Find(".try").Last().AttrOr("href", "")
	back, card, _ := strings.Cut(me.Get(last+"&keep=0&move=roll").Find("#next").AttrOr("href", ""), "#")
	if me.Get(back).Find("#"+card+" .try").AttrOr("href", "") != last {
		t.Errorf("%s does not lead back to the error that was tried", back)
	}

	try := page.Find(".try").AttrOr("href", "")
	me.Get(try).Want(200, "Try again").Lacks("Best", "advised")
	me.Get(try+"&keep=0&move=roll").Want(200, "Right!", "too little to stop for", "Next error")
	me.Get(try+"&keep=0&move=bank").Want(200, "Not the best")
	me.Get(try+"&keep=1&move=roll").Want(422, "does not score")
	me.Get(table.path + "/try?at=1").Want(404)

	replay := me.Get(table.path+"/replay?at=70").Want(200, "Undo: ").Lacks(`hx-push-url`)
	if marks := replay.Find(".log .errors a").Length(); marks != 22 {
		t.Errorf("the replay marks %d errors", marks)
	}
}

func TestTheOddsPageRanksAThrowAndSpeaksInItsOwnLabels(t *testing.T) {
	me := oneSite(t).Visitor()
	page := awaitPage(me, "/odds?faces=1+5+5+2+3+6&rules="+short, "The chance of winning after each")
	if first := page.Text(".ranking li:first-child"); page.Find(".ranking li").Length() != 10 || !strings.Contains(first, page.Text("#answer .headline")) {
		t.Errorf("the ranking is %s", page.Text(".ranking"))
	}
	me.Get("/odds?faces=2346&rules="+short).Want(200, "Bust!")
	me.Get("/odds?mine=1950&turn=50&dice=6&theirs=0&rules="+short).Want(200, "Bank 50")
	for query, want := range map[string]string{"mine=lots": "My score must be", "turn=325": "Points in this turn must be", "faces=1234561": "Your throw has 7 dice"} {
		me.Get("/odds?"+query).Want(422, want)
	}
	asked := fieldsOf(page, "#new-game")
	asked.Set("target", "1,500")
	if to := me.Get("/odds?" + asked.Encode()).Location(); !strings.Contains(to, "target%3D1500") || len(to) > 200 {
		t.Errorf("the form leads to %s", to)
	}
}

func TestTheOddsPageCallsTwoEqualFiguresATossUp(t *testing.T) {
	me := oneSite(t).Visitor()
	awaitPage(me, "/odds?rules="+short, "Win by rolling")
	ruleSet, found := matchtest.Rules(t, short), false
	for mine := 0; mine < 2000; mine += 50 {
		for theirs := 0; theirs < 2000; theirs += 50 {
			at, err := matchtest.Table(t, ruleSet).At(solver.Position{Mine: mine, Theirs: theirs, Turn: 300, Dice: 3})
			if matchtest.Must(t, err); math.Abs(at.Roll-at.Bank) > 0.001 {
				continue
			}
			page := me.Get(fmt.Sprintf("/odds?mine=%d&theirs=%d&turn=300&dice=3&rules=%s", mine, theirs, short))
			if found = found || page.Text("#answer .headline") == "A toss-up"; figure(page, "rolling") != "" && figure(page, "rolling") == figure(page, "banking") {
				t.Errorf("at %d against %d it shows %s against the same", mine, theirs, figure(page, "rolling"))
			}
		}
	}
	if !found {
		t.Error("no position was a toss-up")
	}
}

func TestTheOddsPageNamesTheBankThatWinsHoweverManyDo(t *testing.T) {
	me := oneSite(t).Visitor()
	for query, want := range map[string]string{
		"faces=111523&mine=9500&theirs=10000&order=1":                              "Keep three 1s and the 5, and bank",
		"faces=111555&mine=900&theirs=0&rules=classic,target=1000,no_score=500":    "Keep everything and bank",
		"turn=500&dice=6&mine=900&theirs=0&rules=classic,target=1000,no_score=500": "Bank 500",
	} {
		if got := awaitPage(me, "/odds?"+query, "100.0%").Lacks("toss-up").Text("#answer .headline"); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}

func TestTheStrategySheetIsForBothPlayersAndTheOpeningAndPrintsItsRules(t *testing.T) {
	const ruleSet = "standard,target=1500,opening=500"
	me := oneSite(t).Visitor()
	page := awaitPage(me, "/strategy?rules="+ruleSet, "When to bank").Want(200, "If you started", "If they started", "Before you open")
	for order := range 2 {
		side, ask := fmt.Sprintf("#banking .halves > div:nth-child(%d) ", order+1), fmt.Sprintf("/odds?rules=%s&order=%d", ruleSet, order)
		for cells, scores := range map[string]string{"tbody td:nth-child(3)": "&mine=600&theirs=600", ".risks dd": "&mine=0&theirs=0"} {
			if sheet, odds := page.Text(side+cells), me.Get(ask+scores).Text("#answer .risks dd"); sheet != odds {
				t.Errorf("%s%s: the sheet has %s, and the odds %s", ask, scores, sheet, odds)
			}
		}
	}
	if printed := page.Text("#printed-rules"); !strings.Contains(printed, "Three pairs") || !strings.Contains(printed, "From a score of 0") {
		t.Errorf("its rules are %s", printed)
	}
}

func TestAResignedGamesReviewCountsNoErrorThatWasNotMade(t *testing.T) {
	me := oneSite(t).Visitor()
	game := me.Create("seat=me&seat=easy")
	me.Post(game+"/resign", "").Want(303)
	figures := awaitPage(me, game+"/review", "0 errors").Want(200, "Turns that were not played moved it by −48.1").Text(".figures-by-seat tbody")
	if !strings.Contains(figures, "Errors00") || !strings.Contains(figures, "Not played−48.1") {
		t.Errorf("the figures are %s", figures)
	}
}

func TestTheStrategyPageAgreesWithTheOdds(t *testing.T) {
	me := oneSite(t).Visitor()
	page := awaitPage(me, "/strategy?rules="+short, "When to bank").Want(200, "Which dice to keep", "800 v 800", "the first to 2,000 wins")
	level := page.Text("#banking tbody td:nth-child(3)")
	if odds := me.Get("/odds?mine=800&theirs=800&rules=" + short).Text("#answer .risks dd"); odds != level {
		t.Errorf("the sheet has %s, and the odds %s", level, odds)
	}
	awaitPage(me, "/strategy?rules=standard,target=1500", "needing 1,000")
	me.Get("/strategy?rules=zilch").Want(200, "No exact odds")
	me.Get("/strategy?rules=luck").Want(422)
}
