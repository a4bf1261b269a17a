package events

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

func createdJSON(t *testing.T, replacements ...string) []byte {
	t.Helper()
	text, err := json.Marshal(Record{Version: 1, Event: engine.Created{Setup: engine.DailySetup("2027-03-14", "ann")}})
	if err != nil {
		t.Fatal(err)
	}
	return []byte(strings.NewReplacer(replacements...).Replace(string(text)))
}

func TestARuleThatAStoredGameLacksHasItsDefault(t *testing.T) {
	var r Record
	if err := json.Unmarshal(createdJSON(t, `"many":"double",`, "", `"straight":1500,`, ""), &r); err != nil {
		t.Fatal(err)
	}
	if s, err := engine.Fold(engine.State{}, r.Event); err != nil || s.Setup.Rules != rules.Standard() {
		t.Errorf("the rules are %+v (%v)", s.Setup.Rules, err)
	}
}

func TestOnlyAGameThatUsesALaterRuleIsKeptFromEarlierNodes(t *testing.T) {
	later := maps.Clone(defaultRules)
	later["jokers"] = json.RawMessage("2")
	stored := func(jokers string) (head envelope, err error) {
		body := storedForm(createdJSON(t, `"target"`, `"jokers":`+jokers+`,"target"`), later)
		if err := json.Unmarshal(body, &head); err != nil {
			t.Fatal(err)
		}
		return head, json.Unmarshal(body, new(Record))
	}
	if head, err := stored("2"); head.Type != "created" || err != nil {
		t.Errorf("at its default: stored as %s, and read with %v", head.Type, err)
	}
	if head, err := stored("0"); head.Type != laterCreated || !errors.Is(err, ErrUnknownRule) {
		t.Errorf("in use: stored as %s, and read with %v", head.Type, err)
	}
}

func TestTheStoredTypeIsNeverThePublicOne(t *testing.T) {
	var r Record
	err := json.Unmarshal(createdJSON(t, `"created"`, `"`+laterCreated+`"`), &r)
	if public, _ := json.Marshal(r); err != nil || !bytes.Equal(public, createdJSON(t)) {
		t.Errorf("it reads back as %s (%v)", public, err)
	}
}

func TestAGameByTheFirstRulesIsStoredWithNoOthers(t *testing.T) {
	_, ruleSet := rulesOf(storedForm(createdJSON(t), defaultRules))
	if got := slices.Sorted(maps.Keys(ruleSet)); !slices.Equal(got, slices.Sorted(slices.Values(firstRules))) {
		t.Errorf("it is stored with %v", got)
	}
}
