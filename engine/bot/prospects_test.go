package bot

import (
	"math"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/solver/turn"
)

func expected(t *testing.T, text string) float64 {
	t.Helper()
	ruleSet := matchtest.Rules(t, text)
	return New(ruleSet).prospects().final(standing{shut: ruleSet.HasOpening()}, ruleSet.Turns)
}

func TestTenTurnsPlayedForPointsAverageTheReferenceScore(t *testing.T) {
	if got := expected(t, "ten_turns"); math.Abs(got-5823.17214) > 1e-4 {
		t.Errorf("got %.5f", got)
	}
}

// Matthew Busche (2010) gives the best mean turn of Zilch with its penalty, in the long run and with no floor on the score.
func TestTurnsFarFromTheEndAndFromZeroAverageBuschesTurnOfZilch(t *testing.T) {
	p, rich := New(matchtest.Rules(t, "zilch,four_and_pair=on,turns=12")).prospects(), standing{score: 16_000}
	if got := p.final(rich, 12) - p.final(rich, 11); math.Abs(got-620.855) > 1e-3 {
		t.Errorf("got %.4f", got)
	}
}

func TestEverySpreadIsWholeAndHasThePointsOfItsTurns(t *testing.T) {
	for _, text := range []string{"ten_turns", "zehntausend,turns=30", "turns=3,roll_hot_dice=on,no_score=500"} {
		r := New(matchtest.Rules(t, text)).rounds()
		for turns := 1; turns <= r.ruleSet.Turns; turns++ {
			var blind, aimed, mean float64
			for i := range cells {
				blind, aimed = blind+r.totals.blind[turns][i], aimed+r.totals.aimed[turns][i]
				mean += r.totals.blind[turns][i] * float64(i) * r.totals.unit
			}
			if math.Abs(blind-1) > 1e-9 || math.Abs(aimed-1) > 1e-9 || math.Abs(mean/float64(turns)/r.pace-1) > 0.01 {
				t.Errorf("%s, %d turns: the sums are %v and %v, and the mean is %.1f at a pace of %.1f", text, turns, blind, aimed, mean, r.pace)
			}
		}
	}
}

// The exact chances are from a separate implementation of the rules. The estimate has each seat play
// its later turns for points, so it is a few points out, but by nearly as much for a roll as for a bank.
func TestHardRollsOrBanksAsTheExactOddsOfTenTurnsSay(t *testing.T) {
	ruleSet := matchtest.Rules(t, "ten_turns")
	for _, c := range []struct {
		seat                             engine.Seat
		mine, theirs, points, dice, left int
		roll, bank                       float64
	}{
		{0, 0, 0, 0, 6, 10, 0.4731188, 0},
		{0, 2000, 3500, 400, 3, 5, 0.1645629, 0.1601766},
		{1, 4800, 5600, 700, 2, 1, 0.3166476, 0},
		{0, 5000, 5000, 350, 3, 1, 0.3147874, 0.2843428},
	} {
		scores := []int{c.theirs, c.theirs}
		scores[c.seat] = c.mine
		s := matchtest.WithTurnsLeft(matchtest.Facing(t, ruleSet, c.seat, c.points, "", scores...), c.left)
		plan := New(ruleSet).estimate(s, c.points)
		roll, bank := plan.Roll(c.points, c.dice), 0.0
		if c.points > 0 {
			bank = plan.Worth(turn.Move{Points: c.points, Left: c.dice, Bank: true})
		}
		if (roll > bank) != (c.roll > c.bank) || math.Abs(roll-c.roll) > 0.04 || math.Abs(bank-c.bank) > 0.04 {
			t.Errorf("%+v: got %.4f for a roll and %.4f for a bank", c, roll, bank)
		}
	}
}
