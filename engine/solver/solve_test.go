package solver_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

func stored(t *testing.T, table *solver.Table) []byte {
	t.Helper()
	data, err := table.MarshalBinary()
	matchtest.Must(t, err)
	return data
}

func TestProgressRisesToOneAndWorkersDoNotChangeTheResult(t *testing.T) {
	for _, text := range []string{"standard,target=1000", "wild,target=1000,stay_open=on", "zilch,target=1000", "boxed,turns=2"} {
		ruleSet := matchtest.Rules(t, text)
		var tables [][]byte
		for _, workers := range []int{1, 5} {
			var shown []float64
			table, err := solver.Solve(t.Context(), ruleSet,
				solver.Options{Workers: workers, Progress: func(done float64) { shown = append(shown, done) }})
			matchtest.Must(t, err)
			if !slices.IsSorted(shown) || shown[0] > 0.1 || shown[len(shown)-1] != 1 {
				t.Errorf("%s: progress went %v", text, shown)
			}
			tables = append(tables, stored(t, table))
		}
		if !bytes.Equal(tables[0], tables[1]) {
			t.Errorf("%s: one worker and five made different tables", text)
		}
	}
}

func TestACancelledSolveDoesNoMoreWork(t *testing.T) {
	for _, text := range []string{"standard", "wild", "zilch", "ten_turns"} {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		table, err := solver.Solve(ctx, matchtest.Rules(t, text), solver.Options{Progress: func(float64) { reports++; cancel() }})
		if table != nil || !errors.Is(err, context.Canceled) || reports != 1 {
			t.Errorf("%s: got error %v after %d reports of progress", text, err, reports)
		}
		cancel()
	}
}

func TestRulesThatAreNotAllowedAreRefused(t *testing.T) {
	if _, err := solver.Solve(t.Context(), rules.Set{}, solver.Options{}); !refusal.Is(err, refusal.Invalid) {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestRulesShareAKeyOnlyIfTheyPlayAlike(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"standard", "standard,first=roll_off", true},
		{"standard", "standard,opening=50,minimum=50", true},
		{"standard,minimum=500", "standard,minimum=500,opening=300", true},
		{"tavern", "tavern,four_and_pair=on", true},
		{"ten_turns", "ten_turns,target=5000,ending=last_round", true},
		{"ten_turns", "turns=9", false},
		{"wild", "wild,stay_open=on", false},
		{"standard", "standard,opening=100", false},
		{"standard", "standard,four_and_pair=on", false},
		{"standard", "standard,ending=last_round", false},
	} {
		if same := solver.Key(matchtest.Rules(t, c.a)) == solver.Key(matchtest.Rules(t, c.b)); same != c.same {
			t.Errorf("%s and %s: the same key is %t", c.a, c.b, same)
		}
	}
}

func TestAStoredTableGivesTheSameOdds(t *testing.T) {
	for _, text := range []string{"standard,target=1000", "zilch,target=1000,opening=500,stay_open=on", "boxed,turns=2"} {
		table := matchtest.Table(t, matchtest.Rules(t, text))
		loaded, err := solver.Load(matchtest.Rules(t, text+",first=roll_off"), stored(t, table))
		matchtest.Must(t, err)
		for _, at := range []string{"0,0,0,0,6", "1,200,950,300,2", "1,200,1500,300,2", "0,0,500,350,3,busts=2/1,open=1/1"} {
			if got, want := oddsAt(t, loaded, at), oddsAt(t, table, at); got != want {
				t.Errorf("%s at %s: got %+v, want %+v", text, at, got, want)
			}
		}
	}
}

func TestDamagedOrForeignDataIsRefused(t *testing.T) {
	ruleSet := matchtest.Rules(t, "standard,target=1000")
	data := stored(t, matchtest.Table(t, ruleSet))
	flipped := slices.Clone(data)
	flipped[len(data)/2] ^= 1
	for name, bad := range map[string][]byte{
		"nothing":       nil,
		"a flipped bit": flipped,
		"a short file":  data[:len(data)-8],
		"a long file":   append(slices.Clone(data), 0),
		"other rules":   stored(t, matchtest.Table(t, matchtest.Rules(t, "standard,target=1000,opening=500"))),
	} {
		if _, err := solver.Load(ruleSet, bad); err == nil {
			t.Errorf("%s was loaded", name)
		}
	}
}

func TestRulesWithoutExactOddsAreRefusedByName(t *testing.T) {
	for text, rule := range map[string]string{
		"piggyback=on": "piggyback", "ten_turns,piggyback=on": "piggyback",
		"zilch,turns=10": "three_busts", "wild,turns=1": "twos_wipe", "ten_turns,own=aa:5000": "own",
		"zilch": "", "wild,stay_open=on": "", "boxed,turns=30,stay_open=on": "", "ten_turns,own=aabb:250": "",
	} {
		game := solver.ForTwo(matchtest.Rules(t, text))
		if why, _ := refusal.Of(game.CheckExact()); why.Field != rule || game.Check() != nil {
			t.Errorf("%s: got %v, and for an estimate %v", text, why, game.Check())
		}
	}
}
