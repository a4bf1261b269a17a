package solver_test

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

func TestABadPositionIsRefusedByTheNameOfItsField(t *testing.T) {
	for _, c := range []struct{ ruleSet, text, field string }{
		{"standard", "0,0,0,0", "position"},
		{"standard", "0,1,000,0,0,6", "position"},
		{"standard", "2,0,0,0,6", "order"},
		{"standard", "0,-50,0,0,6", "mine"},
		{"standard", "0,10000,0,0,6", "mine"},
		{"standard", "0,0,120,0,6", "theirs"},
		{"standard", "0,0,10000,0,6", ""},
		{"classic", "1,0,10000,0,6", ""},
		{"standard", "0,0,0,lots,6", "turn"},
		{"standard", "0,0,0,1000050,6", "turn"},
		{"standard", "0,0,0,0,0", "dice"},
		{"standard", "0,0,0,0,7", "dice"},
		{"standard", "1, 0, 10000, 0, 6", ""},
		{"boxed", "0,50,10000,0,1", ""},
	} {
		position, err := solver.ParsePosition(c.text)
		if err == nil {
			err = position.Check(matchtest.Rules(t, c.ruleSet))
		}
		if why, _ := refusal.Of(err); why.Field != c.field || (err == nil) != (c.field == "") {
			t.Errorf("%s at %s: got %v, want a refusal of %q", c.ruleSet, c.text, err, c.field)
		}
	}
}

func TestAScoreAtTheTargetMeansALastTurnEvenWherePlayGivesNone(t *testing.T) {
	for _, ruleSet := range []string{"standard,target=1000", "standard,target=1000,ending=at_once"} {
		// The reference has 0.2022343 for the same need of 550, at 1,9000,10500,1000,3.
		odds := oddsAt(t, matchtest.Table(t, matchtest.Rules(t, ruleSet)), "0,500,1500,500,3")
		if math.Abs(odds.Roll-0.2022343) > 1e-7 || odds.Bank != 0 {
			t.Errorf("%s: %+v", ruleSet, odds)
		}
	}
}

func TestTheLargestPositionsHaveOdds(t *testing.T) {
	table := matchtest.Table(t, matchtest.Rules(t, "standard,target=1000"))
	if odds := oddsAt(t, table, "1,0,1000000,0,6"); odds.Roll > 1e-11 {
		t.Errorf("a million behind: %+v", odds)
	}
	if odds := oddsAt(t, table, "1,0,1000000,1000000,1"); math.Abs(odds.Roll-1.0/3) > 1e-12 || odds.Bank != 0 {
		t.Errorf("level with a million, and one die: %+v", odds)
	}
}

func TestBankFromIsTheFirstTotalAtWhichBankingIsBest(t *testing.T) {
	for _, text := range []string{"boxed,target=1500", "standard,target=1000,roll_hot_dice=on"} {
		ruleSet := matchtest.Rules(t, text)
		table := matchtest.Table(t, ruleSet)
		for _, at := range []solver.Position{solver.Between(0, 0, 0), solver.Between(0, 300, 900), solver.Between(1, 100, 2000)} {
			var want [rules.AllDice + 1]int
			for at.Turn = 6000; at.Turn > 0; at.Turn -= 50 {
				for at.Dice = 1; at.Dice <= rules.AllDice; at.Dice++ {
					if oddsAt(t, table, at.String()).BankIsBest() {
						want[at.Dice] = at.Turn
					}
				}
			}
			if got := table.BankFrom(at); got != want || got[1] == 0 || (got[6] == 0) != ruleSet.RollHotDice {
				t.Errorf("%s at %s: got %v, want %v", text, at, got, want)
			}
		}
	}
}

func TestAnAnswerDoesNotDependOnEarlierOrSimultaneousQuestions(t *testing.T) {
	ruleSet := matchtest.Rules(t, "standard,target=1000,roll_hot_dice=on")
	table, random := matchtest.Table(t, ruleSet), rand.New(rand.NewPCG(1, 1))
	want := map[solver.Position]solver.Answer{}
	for range 100 {
		at := anyPosition(random, ruleSet)
		oddsAt(t, table, "1,0,0,0,6") // so that no plan is left over for the next question
		at = solver.Between(0, 100*random.IntN(2), 900).Throwing(at.Turn, at.Dice)
		want[at] = oddsAt(t, table, at.String())
	}
	var askers sync.WaitGroup
	for range 4 {
		askers.Go(func() {
			for at, odds := range want {
				if got, err := table.At(at); got != odds || err != nil {
					t.Errorf("at %s: got %+v and %v, want %+v", at, got, err, odds)
				}
			}
		})
	}
	askers.Wait()
}
