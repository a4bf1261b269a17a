package rules

import "testing"

func TestARuleWhoseEntrySaysNothingOfTheSolverRulesOutAllOdds(t *testing.T) {
	known := all
	t.Cleanup(func() { all = known })
	all = []Rule{{Name: "unheard_of", value: toggle(func(r *Set) *bool { return &r.KeepAll })}}
	ruleSet := Standard()
	_, unsolved := ruleSet.Unsolved()
	equal(t, unsolved, false)
	ruleSet.KeepAll = true
	rule, _ := ruleSet.Unsolved()
	equal(t, rule.Name, "unheard_of")
	rule, _ = ruleSet.Unestimated()
	equal(t, rule.Name, "unheard_of")

	all[0].estimated = true
	_, unsolved = ruleSet.Unsolved()
	_, unestimated := ruleSet.Unestimated()
	equal(t, unsolved && !unestimated, true)
}

func TestStoredOddsKeepTheirKeys(t *testing.T) {
	for text, key := range map[string]string{
		"classic":                        "classic,first=host",
		"exact=on,ending=last_round":     "standard,ending=at_once,exact=on",
		"zilch":                          "zilch",
		"ten_turns,target=5000":          "ten_turns,ending=at_once",
		"low_run=50,high_run=50":         "standard",
		"six_wins=on,ones_win=on":        "standard,six_wins=on",
		"opening=500,stay_open=on":       "standard,opening=500",
		"zehntausend,four_and_pair=on":   "zehntausend,four_and_pair=on",
		"zehntausend,straight=50,six=50": "zehntausend,straight=50,six=50",
	} {
		equal(t, rulesOf(t, text).ForOdds().String(), key)
	}
}
