package rules

import (
	"testing"

	"pgregory.net/rapid"
)

func TestRuleTextIsReadAsTypedAndWrittenAtItsShortest(t *testing.T) {
	for typed, want := range map[string]string{
		"":                                 "standard",
		" Boxed ":                          "boxed",
		"opening=500":                      "standard,opening=500",
		"boxed,four_and_pair=off":          "boxed,four_and_pair=off",
		"tavern, MANY = Flat,":             "tavern,many=flat",
		"target=5,000,opening=1.000":       "standard,target=5000,opening=1000",
		"target=20 000,three_ones=1,000":   "standard,target=20000",
		"opening=500,opening=0":            "standard",
		"classic,opening=500,twos_wipe=on": "wild,six_wins=off",

		"classic,opening=500,twos_wipe=on,six_wins=on":               "wild",
		"four=×2,five=+ 1,000,six=10 000":                            "standard,four=x2,five=plus1000,six=10000",
		"classic,hand=5,short_straights=on,high_run=500,six_wins=on": "diez_mil",
		"cinq_mille,hand=6,exact=off,low_run=500":                    "classic,target=5000,opening=750,short_straights=on,roll_hot_dice=on",
	} {
		equal(t, rulesOf(t, typed).String(), want)
	}
}

func TestAnyRulesSurviveBeingWrittenAndRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		if back, err := Parse(rules.String()); err != nil || back != rules {
			t.Fatalf("%s reads back as %s (%v)", rules, back, err)
		}
	})
}

func FuzzParseRules(f *testing.F) {
	for _, seed := range []string{"", "wild", "classic,opening=500,twos_wipe=on", "target=5,000,many=add", "=,=", "first=\xff",
		"own=13456:500/AABB:1,000/", "own=123456:50,hand=5", "cinq_mille,turns=5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := Parse(text)
		if err != nil {
			equal(t, isRefusal(err), true)
			return
		}
		equal(t, rules.Validate(), nil)
		equal(t, rulesOf(t, rules.String()), rules)
	})
}
