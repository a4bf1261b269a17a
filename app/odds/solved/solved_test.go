package solved_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"tenthousand/app/odds/solved"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

var update = flag.Bool("update", false, "solve the built-in odds afresh, and write them")

// A table is right if planning any turn by it gives the chance that it holds for that turn.
func TestTheBuiltInOddsBearThemselvesOut(t *testing.T) {
	for _, preset := range []string{"standard", "zilch", "ten_turns"} {
		ruleSet := matchtest.Rules(t, preset)
		if *update {
			write(t, ruleSet)
			continue
		}
		table, random := solved.Table(ruleSet), rand.New(rand.NewPCG(1, 2))
		for range 1000 {
			at := anyStart(random, ruleSet)
			planned, err := table.At(at)
			matchtest.Must(t, err)
			if held := table.Starts(at)[0]; math.Abs(held-planned.Roll) > 5e-8 {
				t.Fatalf("%s holds %v at %s, and its turn is worth %v: run this test with -update", preset, held, at, planned.Roll)
			}
		}
	}
}

func TestTheQuickerOfThemAreWhatTheSolverGives(t *testing.T) {
	if testing.Short() {
		t.Skip("solves whole games")
	}
	for _, ruleSet := range []rules.Set{rules.Standard(), rules.TenTurns()} {
		fresh, err := solver.Solve(t.Context(), ruleSet, solver.Options{})
		matchtest.Must(t, err)
		table, random := solved.Table(ruleSet), rand.New(rand.NewPCG(3, 4))
		for range 100_000 {
			at := anyStart(random, ruleSet)
			if got, want := table.Starts(at)[0], fresh.Starts(at)[0]; math.Abs(got-want) > 1e-9 { // processors differ in how they round
				t.Fatalf("%s holds %v at %s, and the solver gives %v: run the tests with -update", ruleSet, got, at, want)
			}
		}
	}
}

func anyStart(random *rand.Rand, ruleSet rules.Set) solver.Position {
	at := solver.Between(random.IntN(2), 0, 0).Throwing(0, ruleSet.Hand)
	for i := range at.Seats {
		at.Standings[i] = solver.Standing{Score: rules.Step * random.IntN(ruleSet.Target/rules.Step), Busts: random.IntN(rules.BustsToPenalty)}
	}
	if !ruleSet.Races() {
		at.Left = 1 + random.IntN(ruleSet.Turns)
	}
	return at
}

func write(t *testing.T, ruleSet rules.Set) {
	t.Helper()
	table, err := solver.Solve(t.Context(), ruleSet, solver.Options{})
	matchtest.Must(t, err)
	data, err := table.MarshalBinary()
	matchtest.Must(t, err)
	matchtest.Must(t, os.WriteFile(ruleSet.Preset()+".odds", data, 0o600))
}

func TestOnlyRulesThatPlayLikeThosePresetsHaveBuiltInOdds(t *testing.T) {
	for text, want := range map[string]bool{
		"zilch,first=roll_off": true, "ten_turns,target=5000,ending=last_round": true, "zilch,three_busts=all": false, "turns=9": false,
	} {
		if got := solved.Table(matchtest.Rules(t, text)) != nil; got != want {
			t.Errorf("%s: built in is %t", text, got)
		}
	}
}
