package bot_test

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
)

func TestTheYardstickPlaysForPointsAndThenForTheWin(t *testing.T) {
	for _, c := range []situation{
		{"leaves three 2s for five dice", "standard", 0, unopened, 0, "222136", "roll 1"},
		{"throws three dice for 400", "standard", 0, unopened, 300, "1236", "roll 1"},
		{"banks 450 with three dice", "standard", 0, unopened, 350, "1236", "bank 1"},
		{"throws hot dice with little to wipe", "wild,target=20000", 0, []int{500, 0}, 10800, "15", "roll 15"},
		{"banks them with much to wipe", "wild,target=20000", 0, []int{9000, 0}, 10800, "15", "bank 15"},
		{"throws on past the target when it can be answered", "standard", 0, []int{9500, 9900}, 400, "12366", "roll 1"},
	} {
		ruleSet := matchtest.Rules(t, c.ruleSet)
		s := matchtest.Facing(t, ruleSet, c.seat, c.points, c.throw, c.scores...)
		if got := matchtest.Say(s.Turn.Throw, bot.New(ruleSet).ForPointsThenWin(s)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAmongMorePlayersHardTakesTheScoresIntoAccount(t *testing.T) {
	expect(t, engine.Hard, false, []situation{
		{"throws on when far behind", "standard", 0, []int{2000, 1000, 9000}, 500, "1236", "roll 1"},
		{"banks early when far ahead", "standard", 0, []int{8000, 1000, 2000}, 300, "1236", "bank 1"},
		{"wants a margin over those still to play", "standard", 1, []int{10000, 9500, 9900, 9900}, 500, "12366", "roll 1"},
		{"needs no margin as the last to play", "standard", 3, []int{10000, 9900, 9900, 9500}, 500, "12366", "bank 1"},
	})
}

func TestOfEqualWinsHardTakesTheOneWithMorePoints(t *testing.T) {
	expect(t, engine.Hard, true, []situation{
		{"at once", "classic,target=1000", 0, []int{950, 0}, 0, "511236", "bank 511"},
		{"on a last turn", "standard,target=1000", 1, []int{1000, 950}, 0, "444136", "bank 4441"},
	})
}

func TestPlayForPointsBanksAtTheTargetWhateverTheOtherScore(t *testing.T) {
	s := matchtest.Facing(t, rules.Standard(), 0, 400, "12366", 9500, 9900)
	if got := matchtest.Say(s.Turn.Throw, bot.New(rules.Standard()).ForPoints(s)); got != "bank 1" {
		t.Errorf("got %q", got)
	}
}

// givenUp plays games of a player against itself, and returns the chance that it gave up in all.
func givenUp(t *testing.T, ruleSet rules.Set, choose func(engine.State) engine.Choice) (loss float64) {
	t.Helper()
	for number := range 60 {
		r, err := review.Game(matchtest.Play(t, ruleSet, number, choose, choose).Events, matchtest.Odds(t, ruleSet))
		matchtest.Must(t, err)
		loss += r.Players[0].Errors + r.Players[1].Errors
	}
	return loss
}

func TestWithATableHardGivesUpNothing(t *testing.T) {
	for _, text := range []string{"standard,target=1000,first=roll_off", "boxed,target=1500", "wild,target=1500,roll_hot_dice=on",
		"cinq_mille,target=1500", "zehntausend,target=1500,no_score=200"} {
		ruleSet := matchtest.Rules(t, text)
		if loss := givenUp(t, ruleSet, player(bot.New(ruleSet), engine.Hard, matchtest.Odds(t, ruleSet))); loss > 1e-9 {
			t.Errorf("%s: hard gave up %v", text, loss)
		}
	}
}

func TestTheEstimateGivesUpLessThanPlayForPoints(t *testing.T) {
	if testing.Short() {
		t.Skip("a large solve")
	}
	ruleSet := matchtest.Rules(t, "tavern")
	computers := bot.New(ruleSet)
	estimate := player(computers, engine.Hard, nil)
	if got, yardstick := givenUp(t, ruleSet, estimate), givenUp(t, ruleSet, computers.ForPointsThenWin); got > yardstick/2 {
		t.Errorf("the estimate gave up %.3f, and play for points %.3f", got, yardstick)
	}
}
