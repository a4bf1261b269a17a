package review_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
)

func TestALessonSpeaksOfTheMoveThatWasMade(t *testing.T) {
	for _, c := range []struct {
		moves []string
		kind  review.Kind
		dice  int
	}{
		{[]string{"roll 223346", "roll 111666", "keep 111666 bank", "roll 333126", "keep 3331 bank"}, review.RollInstead, 0},
		{[]string{"roll 152366", "keep 15 bank"}, review.BankLater, 4},
		{[]string{"roll 666124", "keep 6661 roll 23"}, review.BankSooner, 2},
	} {
		l := reviewed(t, told(t, "classic,target=4000", 2, append(c.moves, "resign 1")...)).Lessons[0][0]
		if l.Kind != c.kind || l.Dice != c.dice || len(l.Errors) != 1 {
			t.Errorf("%v teaches %+v", c.moves, l)
		}
	}
}

func TestWhereHotDiceScoreLessALessonDoesNotSayToKeepFewer(t *testing.T) {
	game := told(t, "classic,target=4000,own=112346:50", 2, "roll 112346", "keep 11 roll 2346", "resign 1")
	if l := reviewed(t, game).Lessons[0][0]; l.Kind != review.GoForHotDice {
		t.Errorf("it teaches %+v", l)
	}
}

func TestAThirdBustHasALessonOfItsOwn(t *testing.T) {
	bust := "roll 223346"
	game := told(t, "standard,turns=6,three_busts=1000", 1,
		"roll 666123", "keep 6661 roll 15", "keep 15 roll 444236", "keep 444 bank", bust, bust, "roll 333146", "keep 3331 roll 23", "resign 0")
	lessons := reviewed(t, game).Lessons[0]
	i := slices.IndexFunc(lessons, func(l review.Lesson) bool { return l.Kind == review.EndTheRun })
	if i < 0 || lessons[i].Dice != 2 || lessons[i].BankFrom >= 200 || lessons[i].Errors[0].Turn != 4 || len(lessons[i].Errors) != 1 {
		t.Errorf("it teaches %+v", lessons)
	}
}

func TestErrorsAreGroupedByKindAndTheCostliestKindComesFirst(t *testing.T) {
	timid := []string{"roll 523466", "keep 5 bank"}
	game := told(t, "standard,turns=6", 1, slices.Concat(timid, []string{"roll 666124", "keep 6661 roll 23"}, timid, []string{"resign 0"})...)
	groups := review.ByKind(game.Setup.Rules, reviewed(t, game).Decisions)
	if len(groups) != 2 || groups[0].Kind != "bank_later" || len(groups[0].Errors) != 2 || groups[1].Kind != "bank_sooner" {
		t.Fatalf("got %+v", groups)
	}
	if first := groups[0]; first.Loss != first.Errors[0].Loss+first.Errors[1].Loss || first.Loss < groups[1].Loss {
		t.Errorf("got %+v", groups)
	}
}

func TestALessonWouldHaveBetteredItsWorstCaseAndItsKindFitsTheRest(t *testing.T) {
	for text, seats := range map[string]int{
		"classic,target=4000": 2, "boxed,target=2000": 2, "zehntausend,target=2000": 2, "cinq_mille,target=2000": 2,
		"zilch,target=2000": 3, "turns=3,three_busts=500": 1, "turns=3,piggyback=on": 4,
	} {
		ruleSet, random := matchtest.Rules(t, text), rand.New(rand.NewPCG(3, 4))
		odds := oddsOf(t, told(t, text, seats).State)
		anyhow := func(s engine.State) engine.Choice {
			if options := odds.Options(s); len(options) > 0 {
				return options[random.IntN(min(len(options), 4))].Choice
			}
			return engine.Choice{}
		}
		for game := range 50 / max(seats, 2) {
			r := reviewedBy(t, odds, matchtest.Play(t, ruleSet, game, slices.Repeat([]match.Player{anyhow}, seats)...))
			for _, l := range r.Lessons[0] {
				for i, d := range l.Errors {
					if !fits(l.Kind, ruleSet, d) || i == 0 && !changes(l, ruleSet, d) {
						t.Errorf("%s, game %d: %s from %d would not have bettered %+v", text, game, l.Kind, l.BankFrom, d)
					}
				}
			}
		}
	}
}

// changes reports whether a lesson's total would have turned a decision the other way.
func changes(l review.Lesson, ruleSet rules.Set, d review.Decision) bool {
	made := d.After(ruleSet, d.Made.Choice)
	if !slices.Contains([]review.Kind{review.BankSooner, review.BankLater, review.EndTheRun}, l.Kind) {
		return l.Dice == 0
	}
	return made.Left == l.Dice && d.Made.Bank != (l.BankFrom > 0 && made.Points >= l.BankFrom)
}

func fits(kind review.Kind, ruleSet rules.Set, d review.Decision) bool {
	best, made := d.After(ruleSet, d.Best.Choice), d.After(ruleSet, d.Made.Choice)
	switch kind {
	case review.BankSooner:
		return !d.Made.Bank && d.Timing > 0
	case review.EndTheRun:
		return !d.Made.Bank && d.Timing > 0 && d.Position.Standings[0].Busts == 2 && d.Position.Mine() > 0
	case review.TakeOver, review.StartAfresh:
		return d.OnOffer() && d.Best.Take == (kind == review.TakeOver)
	case review.BankLater:
		return d.Made.Bank && d.Timing > 0
	case review.TakeMore:
		return best.Points > made.Points
	case review.GoForHotDice:
		return !d.Best.Bank && len(d.Best.Keep) == len(d.Throw)
	case review.BankLess:
		return d.Best.Bank && best.Points < made.Points
	case review.RollMoreDice, review.RollInstead:
		return d.Made.Bank == (kind == review.RollInstead) && !d.Best.Bank && len(d.Best.Keep) < len(d.Made.Keep)
	default:
		return d.Made.Bank != d.Best.Bank
	}
}
