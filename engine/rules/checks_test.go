package rules

import (
	"flag"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/refusal"
)

// TestMain fixes the seed of the property tests. -rapid.seed=0 explores afresh.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "10000"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func isRefusal(err error) bool {
	_, ok := refusal.Of(err)
	return ok
}

func rulesOf(t *testing.T, text string) Set {
	t.Helper()
	ruleSet, err := Parse(text)
	must(t, err)
	return ruleSet
}

func dice(t *testing.T, text string) Dice {
	t.Helper()
	faces, err := ParseDice(text)
	must(t, err)
	return faces
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
