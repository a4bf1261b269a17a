package browser_test

import (
	"slices"
	"testing"

	"tenthousand/app/apptest"
)

func TestWhatEndedAGameIsOnTheFirstScreenBesideALabelledUndo(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := judge(open(), c)
	me.resize(360, 640)
	takeBack := func(game apptest.Table, names []string, slip string) {
		t.Helper()
		me.reads("#slip bdi", 14, names[0])
		me.reads("#slip p", 12, "Ended by mistake? "+names[0]+slip)
		me.reads("#undo", 14, "Undo")
		me.reads(".standings .name", 12, names...)
		me.tap("#undo")
		me.see("#status", "’s turn")
		c.WantStatus(game.Path, "playing")
	}
	for _, seats := range []int{2, 6, 12} {
		game := tableOf(c, "dice=pad&rules=classic", family[:seats])
		me.open(game.Path).keys("1", "50", "00")
		me.tap("#enter")
		me.see("#verdict", "wins")
		takeBack(game, family[:seats], " banked 15,000")
	}

	corrected := tableOf(c, "dice=pad&rules=classic", family)
	corrected.Score(slices.Concat([]int{1500}, make([]int, 11))...)
	corrected.Send("/correct", "seat=0&turn=1&points=15000").Want(303)
	me.open(corrected.Path)
	takeBack(corrected, family, "’s turn 1 went from 1,500 to 15,000.")

	thrown := tableOf(c, "dice=real&rules=classic,target=1000", family[:8])
	thrown.Roll("", "111234")
	thrown.Bank("111")
	me.open(thrown.Path)
	takeBack(thrown, family[:8], " banked 1,000")
}
