package browser_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
)

func TestAReplayStepsByKeysChartAndAutoplayAndBackWorks(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&seat=easy&target=1500")
	end := apptest.PlayOut(game, c)
	me := open().open(game + "/replay?at=2")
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
	for _, version := range []int{end.Version, 3} {
		eval[bool](me, `history.back(), true`)
		at(version)
	}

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
	me.tap("[name=rules][value=classic]")
	me.await(element("#straight") + `.value === "3,000"`)
	me.tap("#change-rules summary")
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

func TestWatchStartsTwoComputersAndMovesOnToTheNextGame(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := open().open("/watch")
	me.tap("#exhibition")
	me.see("#status", "Game over")

	first := c.Create("seat=me&seat=easy")
	me.open("/watch").see(".featured .scores", "Easy")
	c.Post(first+"/resign", "").Want(303)
	me.see(".featured", "Easy wins")
	second := c.Create("seat=me&seat=medium")
	site.Clock.Advance(10 * time.Second)
	me.see(".featured .scores", "Medium")
	c.Post(second+"/roll", "version=2").Want(303)
	me.awaitVersion(3)
	me.wantNoComplaints()
}

func TestTheDailyLeadsFromHomeThroughItsReviewToTheShareText(t *testing.T) {
	site, open := start(t)
	me := open().open("/")
	me.tap("#play-daily")
	me.game()
	me.tap("#resign summary")
	me.tap("#resign button")
	me.tap("#review")
	me.tap(".actions .primary")
	me.await(element("#share") + `.value.includes("Daily 2027-03-14")`)

	rival := site.Visitor()
	rival.Post("/me", "name=Rival").Want(303)
	rival.Post(rival.Post("/daily", "").Location()+"/resign", "").Want(303)
	me.see(".leaderboard", "Rival")
	if !strings.Contains(eval[string](me, element(".banner")+".innerText"), "Play another game") {
		t.Error("the Daily is a dead end")
	}
	me.wantNoComplaints()
}
