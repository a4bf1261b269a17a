package browser_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestAPuzzleIsAnsweredByKeyboardAndAThrowIsAskedAboutByTapping(t *testing.T) {
	_, open := start(t)
	me := open().open("/learn")
	me.tap("#next")
	me.see("#felt", "Puzzle")
	me.settle()
	me.press("a")
	me.await(element("#roll") + `.ariaDisabled === "false"`)
	me.press("r")
	me.see(".ranking .mine", "roll")
	me.see("#reason", ".")

	me.open("/odds")
	for _, face := range "15236" {
		me.tap(`[data-types="` + string(face) + `"]`)
	}
	me.await(`!` + element("#answer") + `.checkVisibility() && ` + element("#turn") + `.value === "0"`)
	me.tap("#rules-choice summary")
	me.tap("[name=rules][value=tavern]")
	me.see("#rules-choice summary", "Tavern")
	me.tap("#ask")
	me.see(".ranking .best", "Keep")
	if address := eval[string](me, "location.search"); !strings.Contains(address, "faces=15236") || !strings.Contains(address, "rules=tavern&") {
		t.Errorf("it asked %s", address)
	}
	me.wantNoComplaints()
}

func TestStepsOfAReplayDoNotFillTheHistory(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=easy&seat=easy&seat=easy&target=1000")
	c.AwaitPerson(game)
	me := open().open(game + "/replay")
	before := eval[int](me, "history.length")
	for _, at := range "234" {
		me.tap("#forward")
		me.await(`location.search === "?at=` + string(at) + `"`)
	}
	if after := eval[int](me, "history.length"); after != before {
		t.Errorf("the history grew from %d to %d", before, after)
	}
}

func TestAHintStaysUntilTheNextMoveThoughTheStreamConnectsAgain(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=easy&coach=on&first=host")
	g := apptest.PlayUntil(game, func(g apptest.Game) bool { return len(g.Faces) > 0 }, c)
	me := open().as(c).open(game)
	me.await(element(".stream") + "._htmx.sse")
	me.tap("#hint")
	me.see(".advice", "Keep")

	eval[bool](me, `document.addEventListener("htmx:after:swap", () => window.pushed = true), restartStream(), true`)
	me.await("window.pushed")
	if !me.has(".advised") {
		t.Error("the hint has gone")
	}
	c.Move(game, g)
	me.awaitVersion(g.Version + 1)
	me.await("!" + element(".advised"))
}
