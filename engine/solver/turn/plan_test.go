package turn_test

import (
	"math"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// The figures come from a separate implementation of the rules.
func TestATurnPlayedForPointsHasTheKnownMeanAndThresholds(t *testing.T) {
	const scale = 100_000
	for _, c := range []struct {
		ruleSet  string
		mean     float64
		bankFrom [rules.AllDice + 1]int
	}{
		{"standard", 582.317214, [...]int{0, 350, 250, 450, 1050, 3100, 17750}},
		{"classic", 562.447440, [...]int{0, 300, 250, 450, 1000, 2950, 17500}},
		{"boxed", 542.063244, [...]int{0, 300, 250, 400, 950, 2800, 16800}},
		{"tavern", 564.437620, [...]int{0, 300, 250, 450, 1050, 3400, 12950}},
	} {
		stakes := turn.Stakes{Ceiling: 1, Bank: func(points int) float64 { return min(float64(points)/scale, 1) }}
		plan := turn.NewModel(matchtest.Rules(t, c.ruleSet)).NewPlan()
		plan.Solve(stakes, 0)
		if mean := plan.Start() * scale; math.Abs(mean-c.mean) > 1e-6 {
			t.Errorf("%s: the mean is %.6f, want %.6f", c.ruleSet, mean, c.mean)
		}
		for dice := 1; dice <= rules.AllDice; dice++ {
			points := rules.Step
			for stakes.Bank(points) < plan.Roll(points, dice) {
				points += rules.Step
			}
			if points != c.bankFrom[dice] {
				t.Errorf("%s, %d dice: banks from %d, want %d", c.ruleSet, dice, points, c.bankFrom[dice])
			}
		}
	}
}

func TestAPursuitGetsHarderWithDistanceDownToTheChanceOfSixOfAKind(t *testing.T) {
	const richest = "standard,straight=3000,three_pairs=3000,two_triples=3000,four_and_pair=on,short_straights=on," +
		"four=10000,five=10000,six=10000,full_house=3000,low_run=3000,high_run=3000,no_score=1000"
	pursuit := turn.NewModel(matchtest.Rules(t, richest)).NewPursuit()
	for need := 0; need < 130_000; need += rules.Step {
		if pursuit.Chance(need+rules.Step) > pursuit.Chance(need) {
			t.Fatalf("%d is easier than the step before it", need+rules.Step)
		}
	}
	if floor := pursuit.Floor(); floor > 1e-11 {
		t.Errorf("an endless pursuit succeeds %v of the time", floor)
	}
	const sixOfAKind = 6.0 / 46656
	if floor := turn.NewModel(matchtest.Rules(t, "wild")).NewPursuit().Floor(); floor < sixOfAKind || floor > 2*sixOfAKind {
		t.Errorf("where six of a kind wins, an endless pursuit succeeds %v of the time", floor)
	}
}
