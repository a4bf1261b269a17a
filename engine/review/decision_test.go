package review_test

import (
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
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
	for _, illegal := range []engine.Choice{{}, {Keep: []int{1}}, {Keep: []int{6}}, {Keep: []int{0}, Bank: true}, {Take: true}} {
		if d := review.Judge(table, s, illegal); d.Judged() {
			t.Errorf("%+v was judged: %+v", illegal, d)
		}
	}
	if d := review.Judge(table, s, engine.Choice{Keep: []int{0}}); !d.Forced || d.Grade != review.Best {
		t.Errorf("got %+v", d)
	}
}

func TestAnEstimateCallsADecisionAnErrorOnlyBeyondItsMargin(t *testing.T) {
	ruleSet := matchtest.Rules(t, "standard")
	odds := estimate.New(ruleSet)
	var spared, errors int
	for _, throw := range []string{"115234", "155236", "222156", "111234"} {
		for turn := 0; turn < 3000; turn += 250 {
			s := matchtest.Facing(t, ruleSet, 0, turn, throw, 2000, 3000, 4000)
			options := odds.Options(s)
			for _, o := range options {
				d, gap := review.Judge(odds, s, o.Choice), options[0].Worth-o.Worth
				clearly := gap > odds.Margin(options[0].Worth)
				if !d.Estimated || (d.Grade != review.Best) != clearly || (d.Loss > 0) != clearly ||
					review.GradeBy(odds, options[0].Worth, o.Worth) != d.Grade {
					t.Errorf("a gap of %v is %+v", gap, d)
				}
				if clearly {
					errors++
				} else if review.GradeOf(gap) != review.Best {
					spared++
				}
			}
		}
	}
	if spared == 0 || errors == 0 {
		t.Errorf("%d were spared, and %d were errors", spared, errors)
	}
}

func TestTakingOverOrNotIsADecision(t *testing.T) {
	r := reviewed(t, told(t, "standard,piggyback=on", 2,
		"roll 111111", "keep 111111 bank", "roll 223346", // 8,000 and a whole hand were on offer
		"roll 152366", "keep 15 roll 1523", "keep 15 roll 52", "keep 5 bank", "take 2", "resign 0"))
	var kinds []review.Kind
	for _, d := range r.Costliest(1, 9) {
		kinds = append(kinds, d.Kind(matchtest.Rules(t, "standard,piggyback=on")))
	}
	if r.Players[1].Grades[review.Blunder] != 1 || len(kinds) == 0 || kinds[0] != review.TakeOver {
		t.Errorf("seat 1 has %+v, and errors of the kinds %v", r.Players[1], kinds)
	}
	if last := r.Decisions[len(r.Decisions)-1]; last.Offer != (engine.Offer{Points: 350, Dice: 1}) || !last.Made.Take {
		t.Errorf("the last decision is %+v", last)
	}
}
