package rules

import "testing"

func TestARuleWhoseEntrySaysNothingOfTheSolverRulesOutExactOdds(t *testing.T) {
	known := all
	t.Cleanup(func() { all = known })
	all = []Rule{{Name: "unheard_of", value: toggle(func(r *Set) *bool { return &r.KeepAll })}}
	ruleSet := Standard()
	_, unsolved := ruleSet.Unsolved()
	equal(t, unsolved, false)
	ruleSet.KeepAll = true
	rule, _ := ruleSet.Unsolved()
	equal(t, rule.Name, "unheard_of")
}

func TestStoredOddsKeepTheirKeys(t *testing.T) {
	for text, key := range map[string]string{
		"classic":                        "classic,first=host",
		"exact=on,ending=last_round":     "standard,ending=at_once,exact=on",
		"low_run=50,high_run=50":         "standard",
		"six_wins=on,ones_win=on":        "standard,six_wins=on",
		"opening=500,stay_open=on":       "standard,opening=500",
		"zehntausend,four_and_pair=on":   "zehntausend,four_and_pair=on",
		"zehntausend,straight=50,six=50": "zehntausend,straight=50,six=50",
	} {
		equal(t, rulesOf(t, text).ForOdds().String(), key)
	}
}
