package review_test

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
)

func TestAnErrorHasTheThemeThatTellsItFromTheBestAnswer(t *testing.T) {
	ruleSet := matchtest.Rules(t, "classic,target=4000")
	table := matchtest.Odds(t, ruleSet)
	for _, c := range []struct {
		turn         int
		throw        string
		mine, theirs int
		made         engine.Choice
		want         review.Theme
	}{
		{0, "152366", 0, 0, engine.Choice{Keep: []int{0}, Bank: true}, review.RollOn},
		{0, "152346", 0, 0, engine.Choice{Keep: []int{0}, Bank: true}, review.KeepMore}, // a straight
		{0, "155236", 0, 0, engine.Choice{Keep: []int{0, 1, 2}}, review.KeepFewer},
		{0, "666234", 0, 0, engine.Choice{Keep: []int{0, 1, 2}}, review.BankEarly},
		{600, "152", 0, 0, engine.Choice{Keep: []int{1}, Bank: true}, review.KeepMore},
		{0, "541145", 0, 0, engine.Choice{Keep: []int{0, 2, 3, 5}, Bank: true}, review.KeepMore},
		{0, "333126", 0, 2000, engine.Choice{Keep: []int{0, 1, 2, 3}, Bank: true}, review.KeepFewer}, // two dice would not be worth rolling
		{300, "1234", 0, 3500, engine.Choice{Keep: []int{0}, Bank: true}, review.Chase},
		{300, "123", 3900, 0, engine.Choice{Keep: []int{0}}, review.LastTurn},
	} {
		d := review.Judge(table, matchtest.Facing(t, ruleSet, 0, c.turn, c.throw, c.mine, c.theirs), c.made)
		if got := d.Theme(ruleSet); d.Grade == review.Best || got != c.want {
			t.Errorf("%+v is %s, and %s", c, d.Grade, got)
		}
	}
}

func TestAThemeGoesByTheTurnsThatAreLeftAndByEveryRival(t *testing.T) {
	ruleSet := matchtest.Rules(t, "standard,turns=10,target=1000")
	timid := engine.Choice{Keep: []int{0}, Bank: true}
	for _, c := range []struct {
		scores []int
		left   int
		want   review.Theme
	}{
		{[]int{2000}, 1, review.RollOn}, // alone there is nobody to pass, and the target means nothing
		{[]int{2000, 2000, 2000}, 5, review.RollOn},
		{[]int{2000, 0, 2900}, 9, review.RollOn},
		{[]int{2000, 0, 2900}, 3, review.Chase},
		{[]int{2000, 0, 2300}, 1, review.LastTurn},
	} {
		s := matchtest.WithTurnsLeft(matchtest.Facing(t, ruleSet, 0, 0, "123466", c.scores...), c.left)
		if d := review.Judge(oddsOf(t, s), s, timid); d.Theme(ruleSet) != c.want || d.Best.Bank {
			t.Errorf("%+v is %s, and %s", c, d.Grade, d.Theme(ruleSet))
		}
	}
}
