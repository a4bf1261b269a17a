package review_test

import (
	"math/rand/v2"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
)

func TestALessonSpeaksOfTheMoveThatWasMade(t *testing.T) {
	for _, c := range []struct {
		moves []string
		thumb review.Thumb
		dice  int
	}{
		{[]string{"roll 223346", "roll 111666", "keep 111666 bank", "roll 333126", "keep 3331 bank"}, review.RollInstead, 0},
		{[]string{"roll 152366", "keep 15 bank"}, review.BankLater, 4},
		{[]string{"roll 666124", "keep 6661 roll 23"}, review.BankSooner, 2},
	} {
		l := reviewed(t, told(t, "classic,target=4000", 2, append(c.moves, "resign 1")...)).Lessons[0]
		if l.Thumb != c.thumb || l.Dice != c.dice || l.Errors != 1 {
			t.Errorf("%v teaches %+v", c.moves, l)
		}
	}
}

func TestWhereHotDiceScoreLessALessonDoesNotSayToKeepFewer(t *testing.T) {
	game := told(t, "classic,target=4000,own=112346:50", 2, "roll 112346", "keep 11 roll 2346", "resign 1")
	if l := reviewed(t, game).Lessons[0]; l.Thumb != review.GoForHotDice {
		t.Errorf("it teaches %+v", l)
	}
}

func TestALessonWouldHaveChangedEveryMoveThatItCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, text := range []string{"classic,target=4000", "boxed,target=2000", "zehntausend,target=2000", "cinq_mille,target=2000"} {
		ruleSet := matchtest.Rules(t, text)
		table := matchtest.Odds(t, ruleSet)
		anyhow := func(s engine.State) engine.Choice {
			if options := table.Options(s); len(options) > 0 {
				return options[random.IntN(min(len(options), 4))].Choice
			}
			return engine.Choice{}
		}
		for game := range 25 {
			r := reviewed(t, matchtest.Play(t, ruleSet, game, anyhow, anyhow))
			l, changed := r.Lessons[0], 0
			for _, d := range r.Costliest(0, len(r.Decisions)) {
				if betters(l, ruleSet, d) {
					changed++
				}
			}
			if changed < l.Errors {
				t.Errorf("%s, game %d: %+v would have bettered %d moves", text, game, l, changed)
			}
		}
	}
}

func betters(l review.Lesson, ruleSet rules.Set, d review.Decision) bool {
	best, made := d.After(ruleSet, d.Best.Choice), d.After(ruleSet, d.Made.Choice)
	switch l.Thumb {
	case review.BankSooner:
		return !d.Made.Bank && made.Left == l.Dice && made.Points >= l.BankFrom && d.Timing > 0
	case review.BankLater:
		return d.Made.Bank && made.Left == l.Dice && (l.BankFrom == 0 || made.Points < l.BankFrom) && d.Timing > 0
	case review.TakeMore:
		return best.Points > made.Points
	case review.GoForHotDice:
		return !d.Best.Bank && len(d.Best.Keep) == len(d.Throw)
	case review.BankLess:
		return d.Best.Bank && best.Points < made.Points
	case review.RollMoreDice, review.RollInstead:
		return d.Made.Bank == (l.Thumb == review.RollInstead) && !d.Best.Bank && len(d.Best.Keep) < len(d.Made.Keep)
	default:
		return d.Made.Bank != d.Best.Bank
	}
}
