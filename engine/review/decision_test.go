package review_test

import (
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
)

func TestEitherOfTwoEqualDiceIsJudgedAlike(t *testing.T) {
	ruleSet := matchtest.Rules(t, short)
	table, s := matchtest.Odds(t, ruleSet), matchtest.Facing(t, ruleSet, 0, 0, "525346", 0, 0)
	first, second := review.Judge(table, s, engine.Choice{Keep: []int{0}}), review.Judge(table, s, engine.Choice{Keep: []int{2}})
	if first.Made.Worth != second.Made.Worth || second.Grade != review.Best || !slices.Equal(second.Best.Keep, []int{2}) {
		t.Errorf("got %+v and %+v", first, second)
	}
}

func TestAnIllegalAnswerIsNotJudgedAndAnOnlyAnswerIsForced(t *testing.T) {
	ruleSet := matchtest.Rules(t, "boxed,target=1000")
	table, s := matchtest.Odds(t, ruleSet), matchtest.Facing(t, ruleSet, 0, 0, "523466", 0, 0)
	for _, illegal := range []engine.Choice{{}, {Keep: []int{1}}, {Keep: []int{6}}, {Keep: []int{0}, Bank: true}} {
		if d := review.Judge(table, s, illegal); d.Throw != nil {
			t.Errorf("%+v was judged: %+v", illegal, d)
		}
	}
	if d := review.Judge(table, s, engine.Choice{Keep: []int{0}}); !d.Forced || d.Grade != review.Best {
		t.Errorf("got %+v", d)
	}
}
