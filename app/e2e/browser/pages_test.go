package browser_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
)

func TestAReplayStepsByKeysChartAndAutoplayWithoutFillingTheHistory(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&seat=easy&target=1500")
	end := apptest.PlayOut(game, c)
	me := open().open(game + "/replay?at=2")
	entries := eval[int](me, "history.length")
	at := func(version int) {
		t.Helper()
		me.await(fmt.Sprintf(`%s.value == %d && new URL(location).searchParams.get("at") == %[2]d`, element("#at"), version))
	}

	me.press(kb.ArrowRight)
	at(3)
	me.press(kb.End)
	at(end.Version)
	me.press(kb.ArrowLeft)
	at(end.Version - 1)
	if now := eval[int](me, "history.length"); now != entries {
		t.Errorf("three steps took the history from %d entries to %d", entries, now)
	}

	me.open(game + "/replay?at=3")
	eval[bool](me, element("#at")+`.focus(), true`)
	me.press(kb.ArrowRight)
	at(4)
	me.tap(".chart a:last-of-type rect")
	at(end.State.Last.Version)
	me.tap("#first")
	at(1)
	me.tap("#autoplay")
	at(3)
	me.open(fmt.Sprintf("%s/replay?at=%d&speed=4", game, end.Version-3))
	at(end.Version)
	me.wantNoComplaints()
}

func TestTheScoringTableFollowsTheRulesAsTheyChange(t *testing.T) {
	_, open := start(t)
	me := open().open("/new")
	me.tap("#with-computer")
	me.tap("#rules-choice summary")
	me.tap("[name=rules][value=classic]")
	me.await(element("#straight") + `.value === "3,000"`)
	me.tap("#rulebook summary")
	me.tap("#scoring summary")
	eval[bool](me, element("#straight")+`.select(), true`)
	me.press("2.550")
	me.see("table.scoring", "2,550")
	me.press("1")
	me.see("#straight-problem", "0 to 3,000")
	me.press(kb.Backspace)
	me.await("!" + element("#straight-problem"))
	me.tap("#create")
	me.game()
	me.tap("#show-rules")
	me.see("#house-rules", "2,550")
	me.wantNoComplaints()
}

func TestOnASlowLinkACardResetsTheRulesAndNeverUndoesALaterChange(t *testing.T) {
	site, open := start(t)
	me := open().open("/new?show=rules&seat=me&seat=local&rules=standard,opening=500,exact=on")
	me.see("#summary", "Standard with 2 changes")
	me.tap("#the-end summary")
	me.slowLink()
	me.tap("[name=rules][value=tavern]")
	me.await(element("#choices.htmx-request"))
	eval[bool](me, element("#target")+`.select(), true`)
	me.press("10000")
	me.tap("#six_wins")
	me.see("#summary", "Tavern with 1 change, to 10,000")
	me.await(element("[name=rules]:checked") + `.value === "tavern,target=10000,six_wins=on"`)

	me.tap("[name=rules][value=standard]")
	me.tap(`#target-field [data-step="-500"]`)
	me.tap("#create") // before the summary has caught up
	if got := site.Visitor().Game(me.game()).State.Setup.Rules.String(); got != "standard,target=9500" {
		t.Errorf("the game is %s", got)
	}
	me.wantNoComplaints()
}

func TestTheLongestRulesAndTheStrategyPrintOnOneSheet(t *testing.T) {
	_, open := start(t)
	me := open()
	for _, address := range []string{"/strategy", "/strategy?rules=boxed,target=2000,ending=equal_turns,short_straights=on,full_house=500",
		"/rules?rules=boxed,minimum=300,short_straights=on,roll_hot_dice=on,twos_wipe=on,ones_win=on,full_house=500," +
			"no_score=500,three_busts=500,keep_all=on,prove=on,piggyback=on,four=plus100"} {
		me.open(address).await(element("main table"))
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			printed, err := chromedp.Call(me.ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
			if sheets := len(regexp.MustCompile(`/Type /Page\b`).FindAll(printed.Data, -1)); err != nil || sheets != 1 {
				t.Errorf("%s on %s: %d sheets (%v)", address, paper, sheets, err)
			}
		}
	}
}

func TestWatchStartsTwoComputersAndMovesOnToTheNextGame(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := open().open("/watch")
	me.tap("#exhibition")
	me.see("#status", "Game over")

	first := c.Create("seat=me&seat=easy")
	me.open("/watch").see(".featured .scores", "Easy")
	c.Post(first+"/resign", "").Want(303)
	me.see(".featured", "Pip wins")
	second := c.Create("seat=me&seat=medium")
	site.Clock.Advance(10 * time.Second)
	me.see(".featured .scores", "Medium")
	c.Post(second+"/roll", "version=2").Want(303)
	me.awaitVersion(3)
	me.wantNoComplaints()
}

func TestTheDailyLeadsFromHomeThroughItsReviewToTheShareText(t *testing.T) {
	t.Parallel()
	site, open := start(t)
	me := open().open("/")
	me.tap("#play-daily")
	me.game()
	me.tap("#resign summary")
	me.tap("#resign button")
	me.tap("#review")
	me.tap(".actions .primary")
	me.await(element("#share") + `.value.includes("Daily #1")`)

	rival := site.Visitor()
	rival.Post("/me", "name=Rival").Want(303)
	rival.Post(rival.Post("/daily", "").Location()+"/resign", "").Want(303)
	me.see(".leaderboard", "Rival")
	if !strings.Contains(eval[string](me, element(".banner")+".innerText"), "Play another game") {
		t.Error("the Daily is a dead end")
	}
	me.wantNoComplaints()
}
