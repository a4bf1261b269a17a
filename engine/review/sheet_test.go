package review_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
)

func TestASheetCanBeMadeForAnyRulesThatHaveOdds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		ruleSet := matchtest.AnySolvable(t, random, 1000)
		sheet := review.NewSheet(matchtest.Odds(t, ruleSet))
		behind := sheet.Banking[0].Open[0]
		if len(sheet.Keeps) == 0 || (len(sheet.Passing) > 0) != ruleSet.HasLastTurn(true) || behind.Mine >= behind.Theirs {
			t.Errorf("%s gives %+v", ruleSet, sheet)
		}
		if byOrder := ruleSet.HasLastTurn(true) != ruleSet.HasLastTurn(false); (len(sheet.Banking) == 2) != byOrder {
			t.Errorf("%s gives %d tables", ruleSet, len(sheet.Banking))
		}
	}
}

func TestASheetsKeepsAreBestForEitherPlayerOpenOrNot(t *testing.T) {
	ruleSet := matchtest.Rules(t, "standard,target=1500,opening=500")
	table := matchtest.Odds(t, ruleSet)
	sheet := review.NewSheet(table)
	for _, k := range sheet.Keeps {
		for _, at := range []solver.Position{
			solver.Between(0, 0, 0), solver.Between(1, 0, 0),
			solver.Between(0, sheet.Level, sheet.Level), solver.Between(1, sheet.Level, sheet.Level),
		} {
			at.Turn, at.Dice = k.Turn, len(k.Throw)
			if d := review.Judge(table, at.Facing(ruleSet, k.Throw, nil), readAt(k, at)); d.Throw == nil || d.Grade != review.Best {
				t.Errorf("at %v, %+v is not allowed or not best", at, k)
			}
		}
	}
}

// readAt takes the last line that applies.
func readAt(k review.Keep, at solver.Position) engine.Choice {
	best := k.Best
	for _, e := range k.Exceptions {
		if (!e.Second || at.Order == 1) && (!e.Unopened || at.Mine() == 0) {
			best = e.Best
		}
	}
	return best
}

func TestASheetCanBeMadeForAnyNumberOfTurns(t *testing.T) {
	for turns, want := range map[int][]int{1: nil, 2: {2}, 3: {2}, 10: {8, 5, 2}} {
		sheet := review.NewSheet(estimate.New(matchtest.Rules(t, fmt.Sprintf("zilch,turns=%d", turns))))
		var left []int
		for _, stage := range sheet.Turns.Stages {
			left = append(left, stage.Left)
		}
		if !slices.Equal(left, want) || len(sheet.Keeps) == 0 || len(sheet.Passing) == 0 || (len(sheet.Busts) > 0) != (turns >= 3) {
			t.Errorf("%d turns give the stages %v of %+v", turns, left, sheet)
		}
	}
}

func TestASheetTakesOverSoonerWithMoreDice(t *testing.T) {
	from := review.NewSheet(estimate.New(matchtest.Rules(t, "piggyback=on"))).TakeOver.From
	if from[2] <= from[4] || from[4] <= from[6] || from[6] == 0 {
		t.Errorf("it takes over from %v", from)
	}
}
