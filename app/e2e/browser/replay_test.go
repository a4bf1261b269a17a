package browser_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
)

func TestAReplayStepsByKeysTapsChartAndAutoplayWithoutFillingTheHistory(t *testing.T) {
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
	me.tap("#forward")
	at(end.Version)
	if now := eval[int](me, "history.length"); now != entries {
		t.Errorf("four steps took the history from %d entries to %d", entries, now)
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
	me.await(element("#at") + ".value >= 3")
	me.open(fmt.Sprintf("%s/replay?at=%d&speed=4", game, end.Version-3))
	at(end.Version)
	me.wantNoComplaints()
}

func TestEveryQuickTapStepsAReplayOnASlowLink(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&seat=easy&target=3000")
	var turnEnds []int // the latest first
	for turn := range apptest.PlayOut(game, c).State.Log() {
		turnEnds = append(turnEnds, turn.Version)
	}
	me := open().open(game + "/replay?at=2")
	me.slowLink()
	taps := func(button string, n, want int) {
		at := me.aim(button)
		for range n {
			me.tapAt(at)
		}
		me.await(fmt.Sprintf("%s.getAttribute('value') == %d", element("#at"), want))
	}
	taps("#forward", 6, 8)
	taps("#first", 1, 1)
	taps("#turn-forward", 3, turnEnds[len(turnEnds)-3])
}
