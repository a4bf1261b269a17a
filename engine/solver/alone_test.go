package solver_test

import (
	"flag"
	"math"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/solver"
)

func toExpect(odds *solver.Odds, v solver.Standing, turns int) float64 {
	at := solver.Position{Seats: 1, Left: turns}
	at.Standings[0] = v
	return odds.Starts(at)[0]
}

func TestTenTurnsAloneAverageTheReferenceScore(t *testing.T) {
	if got := toExpect(solver.Alone(matchtest.Rules(t, "ten_turns")), solver.Standing{}, 10); math.Abs(got-5823.17214) > 1e-3 {
		t.Errorf("got %.5f", got)
	}
}

// Matthew Busche (2010) gives the best mean turn of Zilch with its penalty, in the long run and with no floor on the score.
func TestTurnsAloneFarFromTheEndAndFromZeroAverageBuschesTurnOfZilch(t *testing.T) {
	odds, rich := solver.Alone(matchtest.Rules(t, "zilch,four_and_pair=on,turns=12")), solver.Standing{Score: 16_000}
	if got := toExpect(odds, rich, 12) - toExpect(odds, rich, 11); math.Abs(got-620.855) > 1e-3 {
		t.Errorf("got %.4f", got)
	}
}

var plainTurns = flag.Int("plain.turns", 3, "how many turns alone to check against the plain solver")

func TestAGameAloneAgreesWithAPlainCalculationOfEveryScore(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain solver is slow")
	}
	for _, text := range []string{
		"boxed,stay_open=on", "zilch", "wild", "diez_mil,three_busts=all,opening=500,stay_open=on",
		"hand=5,three_busts=1000,twos_wipe=on,opening=750,minimum=300",
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			ruleSet := matchtest.Rules(t, text)
			ruleSet.Turns = *plainTurns
			odds, slow, worst := solver.Alone(ruleSet), newPlain(ruleSet), 0.0
			ruleSet.StayOpen = ruleSet.StayOpen && ruleSet.ScoresCanFall() // or else nobody is open at 0
			slow.ruleSet = ruleSet
			const checked = 5000
			highest := 12_000 + 1000*ruleSet.Turns
			final := func(v solver.Standing) float64 { return float64(v.Score) }
			for turns := 1; turns <= ruleSet.Turns; turns++ {
				finals := map[solver.Standing]float64{}
				for _, v := range slow.standings(highest + 50) {
					at := solver.Position{Seats: 1, Dice: ruleSet.Hand}
					at.Standings[0] = v
					finals[v] = slow.turn(at, float64(v.Score), final)
					if v.Score <= checked {
						worst = max(worst, math.Abs(toExpect(odds, v, turns)-finals[v]))
					}
				}
				top := finals[solver.Standing{Score: highest}]
				slope := (top - finals[solver.Standing{Score: highest - 50}]) / 50
				final = func(v solver.Standing) float64 {
					if v.Score > highest { // by a bank, so with no busts
						return top + slope*float64(v.Score-highest)
					}
					return finals[v]
				}
			}
			if t.Logf("the largest difference is %.4f", worst); worst > odds.Margin(0)/2 {
				t.Error("that is too much")
			}
		})
	}
}

func TestAGameAloneOfVeryLongTurnsHasNoOddsWhereAScoreCanFallButCanStillBePlayed(t *testing.T) {
	game := solver.Game{Rules: matchtest.Rules(t, "own=aa:5000,turns=2"), Seats: 1}
	matchtest.Must(t, game.Check())
	safe := toExpect(solver.Alone(game.Rules), solver.Standing{}, 2)
	game.Rules.TwosWipe = true
	if rough := toExpect(solver.Alone(game.Rules), solver.Standing{}, 2); game.Check() == nil || rough > safe || rough < safe/2 {
		t.Errorf("got %v, and %.0f against %.0f without wipes", game.Check(), rough, safe)
	}
	if endless := toExpect(solver.Alone(matchtest.Rules(t, "own=aa:50/ab:50,turns=2")), solver.Standing{}, 2); endless < 50_000 {
		t.Errorf("turns that cannot be lost come to %.0f", endless)
	}
}
