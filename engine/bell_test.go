package engine

import (
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/rules"
)

func TestEntriesInTimeLeaveATableAsIfTheBellHadRungAfterThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ruleSet := anyRules(t)
		ruleSet.Target = 2000
		var heard State
		attempt(t, &heard, Create{Setup: tournamentOf(ruleSet, PadDice, rapid.IntRange(2, 6).Draw(t, "seats"))})
		entry := func() Score {
			return Score{heard.Turn.Seat, rules.Step * rapid.SampledFrom([]int{0, 1, 10, 20}).Draw(t, "steps")}
		}
		for range rapid.IntRange(0, 8).Draw(t, "with a signal") {
			attempt(t, &heard, entry())
		}
		missed := heard
		attempt(t, &missed, CallTime{})
		for range rapid.IntRange(1, 20).Draw(t, "without") {
			score := entry()
			equal(t, len(attempt(t, &missed, InTime(score))) > 0, len(attempt(t, &heard, score)) > 0)
		}
		attempt(t, &heard, CallTime{})
		equal(t, missed.Scores(), heard.Scores())
		equal(t, missed.Result, heard.Result)
		equal(t, missed.Turn, heard.Turn)
		equal(t, missed.TimeCalled, heard.TimeCalled)
	})
}

func TestNoEntryIsInTimeOnceAnythingHasFollowedTheBell(t *testing.T) {
	for name, g := range map[string]*table{
		"an entry":         inHall(t, "standard", 3).play("score 50, call, score 50"),
		"a correction":     inHall(t, "standard", 3).play(entries("50 call A1=100")),
		"totals":           inHall(t, "standard", 3).play("call").settle(1, 2, 3),
		"a cancelling":     inHall(t, "standard", 3).play("score 50, call, cancel"),
		"with no bell":     inHall(t, "standard", 3).play("score 50"),
		"the site's dice":  online(t, "standard", 3).play("bank 50, call"),
		"in no tournament": pad(t, "standard", "A B").play("score 50, call"),
	} {
		t.Run(name, func(t *testing.T) { refused(t, g.decide(InTime{g.Turn.Seat, 50}), ErrNothingToUndo) })
	}
}

func TestAProgramsEntryInTimeMarksItsSeat(t *testing.T) {
	g := inHall(t, "standard", 2).play("call")
	must(t, g.decide(ByProgram{InTime{0, 50}}))
	g.caused("undone entered banked time_called")
	equal(t, g.IsProgram(0), true)
}
