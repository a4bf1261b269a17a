package rules

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestARuleThatStoredJSONLeavesOutHasItsDefault(t *testing.T) {
	var stored Set
	equal(t, json.Unmarshal([]byte(`{"target":10000,"ending":"equal_turns"}`), &stored), nil)
	equal(t, stored, Standard())
}

func TestAnyRulesSurviveJSONWithTheirDefaultsSpelledOut(t *testing.T) {
	text, _ := json.Marshal(rulesOf(t, "five=x10,three_busts=all"))
	want := `"hand":6,"four":"many","five":"x10","six":"many","low_run":500,"high_run":750,"full_house":0,"no_score":0,"three_busts":"all"`
	if !strings.Contains(string(text), want) {
		t.Errorf("%s lacks %s", text, want)
	}
	rapid.Check(t, func(t *rapid.T) {
		rules, back := anyRules(t), Set{}
		text, _ := json.Marshal(rules)
		if err := json.Unmarshal(text, &back); err != nil || back != rules {
			t.Fatalf("%s reads back as %s (%v)", text, back, err)
		}
	})
}
