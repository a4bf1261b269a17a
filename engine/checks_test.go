package engine

import (
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

func equal[T any](t rapid.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func rulesOf(t *testing.T, text string) rules.Set {
	t.Helper()
	ruleSet, err := rules.Parse(text)
	must(t, err)
	return ruleSet
}

func dice(t *testing.T, text string) rules.Dice {
	t.Helper()
	faces, err := rules.ParseDice(text)
	must(t, err)
	return faces
}

func integer(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	must(t, err)
	return n
}

// refused checks a refusal's code and all its arguments.
func refused(t *testing.T, got, want error) {
	t.Helper()
	if why, _ := refusal.Of(got); !reflect.DeepEqual(why, want) {
		t.Errorf("\n got %#v\nwant %#v", got, want)
	}
}

func isRefusal(err error) bool {
	_, ok := refusal.Of(err)
	return ok
}

func shortOf500(missing int) refusal.Error {
	return refusal.Error{Code: "short_of_opening", Least: 500, Count: missing}
}

func shortOfMinimum(least, missing int) refusal.Error {
	return refusal.Error{Code: "short_of_minimum", Least: least, Count: missing}
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
