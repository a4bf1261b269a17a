package browser_test

import (
	"strings"
	"testing"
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
