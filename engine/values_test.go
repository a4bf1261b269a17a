package engine

import (
	"reflect"
	"strconv"
	"testing"

	"tenthousand/engine/rules"
)

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

// says checks the words that a player is shown.
func says(t *testing.T, err error, want string) {
	t.Helper()
	if !IsRefusal(err) || err.Error() != want {
		t.Errorf("\n got %v\nwant the refusal: %s", err, want)
	}
}

func rulesOf(t *testing.T, text string) rules.Set {
	t.Helper()
	ruleSet, err := rules.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return ruleSet
}

func dice(t *testing.T, text string) rules.Dice {
	t.Helper()
	faces, err := rules.ParseDice(text)
	if err != nil {
		t.Fatal(err)
	}
	return faces
}

func integer(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}
