package rules

import (
	"errors"
	"slices"
	"testing"
)

func TestARefusedKeepSaysWhatWouldCount(t *testing.T) {
	for _, c := range []struct{ rules, throw, keep, want string }{
		{"classic", "444423", "4444", "only three 4s count at this table"},
		{"classic", "444441", "44441", "only three 4s count at this table"},
		{"standard", "444123", "4", "the 4 counts only as part of three 4s: keep two more dice"},
		{"standard", "444423", "44", "the 4s count only as part of three 4s: keep one more die"},
		{"standard", "444555", "5554", "the 4 counts only as part of three 4s: keep two more dice"},
		{"standard", "222333", "23", "the 2 and the 3 count only as part of three 3s and three 2s: keep four more dice"},
		{"standard", "123456", "12", "the 2 counts only as part of a straight: keep four more dice"},
		{"standard", "223344", "2233", "the 2s and the 3s count only as part of three pairs: keep two more dice"},
		{"tavern", "123345", "123345", "only one 3 counts in this throw"},
		{"full_house=1500", "333322", "333322", "these dice do not all score together: leave out a 3"},
		{"full_house=1500", "333322", "33332", "these dice do not all score together: leave out a 2"},
		{"standard", "444123", "42", "the 2 does not score"},
		{"standard", "433343", "433343", "the 4s do not score: these are not three different pairs"},
	} {
		err := sitWithRealDice(t, c.rules, "A B").play("roll " + c.throw).try("keep " + c.keep + " bank")
		says(t, err, c.want)
		if _, dead := errors.AsType[DeadDiceError](err); !dead {
			t.Errorf("%v is no DeadDiceError", err)
		}
	}
}

func TestOnlyDiceThatCannotBeKeptAreSaidNotToScore(t *testing.T) {
	for _, text := range []string{"standard", "classic", "boxed", "tavern", "full_house=1500", "tavern,many=none,full_house=500", "no_score=500"} {
		rules := rulesOf(t, text)
		for throw := range Throws(AllDice) {
			var keepable Dice
			for _, s := range rules.Selections(throw) {
				kept, _ := throw.At(s.Keep)
				keepable = append(keepable, kept...)
			}
			for _, keep := range [][]int{{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4}, {1, 2, 3, 4, 5}, {2, 3}} {
				_, err := rules.ReadKeep(throw, keep)
				why, _ := Explain(err)
				blames := why.Code == "dead_dice" || why.Code == "not_three_pairs"
				if blames && slices.ContainsFunc(why.Dice, func(f Face) bool { return slices.Contains(keepable, f) }) {
					t.Errorf("%s, %v of %v: %v", text, keep, throw, err)
				}
			}
		}
	}
}

func TestTheRichestKeepHasTheMostPointsAndNotTheMostDice(t *testing.T) {
	for _, c := range []struct {
		rules, throw string
		score        int
		want         string
	}{
		{"standard", "115234", 0, "115"},
		{"four=1000", "222223", 0, "2222"},
		{"cinq_mille", "55511", 4500, "555"},
		{"cinq_mille", "15523", 4900, "1"},
	} {
		s := sitWithRealDice(t, c.rules, "A B").play("roll " + c.throw).State
		s.edit(s.Turn.Seat).Score = c.score
		kept, _ := s.Turn.Throw.At(s.Selections()[s.Richest(s.Selections())].Keep)
		equal(t, kept.String(), c.want)
	}
}

func TestAThrowFromWhichNothingMayBeBankedSaysWhy(t *testing.T) {
	says(t, sitWithRealDice(t, "zilch", "A B").play("roll 152336").try("bank"), "you need 150 more to bank: every bank is at least 300")
	sitWithRealDice(t, "zilch", "A B").play("roll 111236").refuses("bank", ErrNothingKept)
}

func TestPassingALeaderTakesABankThatIsAllowed(t *testing.T) {
	equal(t, rulesOf(t, "standard").ToPass(9900, 10000), 150)
	equal(t, rulesOf(t, "minimum=500").ToPass(9900, 10000), 500)
	equal(t, rulesOf(t, "minimum=500").ToPass(9000, 10000), 1050)
}

func TestResigningCountsAsATurnOnlyAfterAThrow(t *testing.T) {
	equal(t, sit(t, "standard", "A B").play("A resigns").Players[0].Turns, 0)
	equal(t, sit(t, "standard", "A B").play("roll 123446, A resigns").Players[0].Turns, 1)
}
