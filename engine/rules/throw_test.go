package rules

import (
	"math"
	"testing"
)

func TestTwosWipeAndSixWinsDecideAThrowBeforeItsScoring(t *testing.T) {
	for _, c := range []struct {
		rules, throw string
		want         Outcome
	}{
		{"standard", "222222", Scores},
		{"twos_wipe=on", "222346", Scores},
		{"twos_wipe=on", "2222", Wipe},
		{"twos_wipe=on", "122225", Wipe},
		{"twos_wipe=on", "222222", Wipe},
		{"twos_wipe=on", "333346", Scores},
		{"six_wins=on", "333333", SixWin},
		{"six_wins=on", "33333", Scores},
		{"wild", "222222", SixWin},
		{"wild", "222223", Wipe},
	} {
		if got := rulesOf(t, c.rules).Outcome(dice(t, c.throw)); got != c.want {
			t.Errorf("%s: %s has outcome %d, want %d", c.rules, c.throw, got, c.want)
		}
	}
}

func TestTheChanceOfLosingTheTurnIsExact(t *testing.T) {
	// Of 6^n throws. Without three pairs, the 4 × 90 made of 2s, 3s, 4s and 6s bust too.
	// Four or more 2s are 1, 25+1 and 375+30+1 throws, of which the last wins under wild.
	for text, losing := range map[string][]float64{
		"standard": {4, 16, 60, 204, 600, 1080},
		"tavern":   {4, 16, 60, 204, 600, 1080 + 360},
		"wild":     {4, 16, 60, 204 + 1, 600 + 26, 1080 + 405},
	} {
		risks := rulesOf(t, text).Risks()
		for i, want := range losing {
			if got := risks[i+1] * math.Pow(6, float64(i+1)); math.Abs(got-want) > 1e-6 {
				t.Errorf("%s: %v throws of %d dice lose, want %v", text, got, i+1, want)
			}
		}
	}
}

func TestThrowsAreEveryDistinctThrowAndTheirChancesMakeOne(t *testing.T) {
	for i, want := range []int{6, 21, 56, 126, 252, 462} {
		distinct, sum := map[string]bool{}, 0.0
		for throw, chance := range Throws(i + 1) {
			distinct[throw.String()] = true
			sum += chance
		}
		if len(distinct) != want || math.Abs(sum-1) > 1e-12 {
			t.Errorf("%d dice: %d throws with chance %v, want %d with 1", i+1, len(distinct), sum, want)
		}
	}
}
