package learn

import (
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
	"tenthousand/views/words"
)

func TestAReasonCountsTheDiceThatTheMoveLeft(t *testing.T) {
	for _, c := range []struct {
		ruleSet, throw     string
		turn, mine, theirs int
		made               engine.Choice
		want               string
	}{
		{"classic,target=4000", "333126", 0, 0, 2000, engine.Choice{Keep: []int{0, 1, 2, 3}, Bank: true}, "Giving up 300 leaves 5 dice to throw"},
		{"classic,target=4000", "152366", 0, 0, 0, engine.Choice{Keep: []int{0, 1}, Bank: true},
			"150 is too little to stop for, since 4 dice bust only 16%"},
		// Of the throws of two dice, 44% score nothing, and 25% too much.
		{"classic,target=2000,exact=on", "123", 350, 1500, 0, engine.Choice{Keep: []int{0}}, "2 dice would lose the 450 69% of the time"},
		{"own=11246:50,target=2000", "112463", 1500, 0, 0, engine.Choice{Keep: []int{0, 1, 2, 3, 4}, Bank: true},
			"fewer dice make 150 more"},
		{"own=23:1000/266:50,target=2000", "234466", 0, 0, 0, engine.Choice{Keep: []int{0, 4, 5}}, "holds 2-3, worth 1,000"},
	} {
		ruleSet := matchtest.Rules(t, c.ruleSet)
		d := review.Judge(matchtest.Odds(t, ruleSet), matchtest.Facing(t, ruleSet, 0, c.turn, c.throw, c.mine, c.theirs), c.made)
		if got := Reason(words.From(t.Context()), ruleSet, ruleSet.BustOdds(), d); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.throw, got, c.want)
		}
	}
}
