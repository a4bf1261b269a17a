package rules

import (
	"fmt"
	"testing"
)

func TestScoringThatPlayersMayNotHaveMeantIsPointedOut(t *testing.T) {
	const oneFace = "classic,hand=5,own=1111:400/5555:200"
	for text, want := range map[string]string{
		"four=500":                       "less 6666 500 666 600",
		"four=500,whole_sets=on":         "less 1111 500 111 1000",
		"four_and_pair=on":               "less 111122 1500 1111 2000",
		"own=1246:50":                    "less 1246 50 1 100",
		oneFace + ",whole_sets=on":       "less 1111 400 111 1000",
		oneFace:                          "never 1111 400  1100",
		"own=aaa:150":                    "never 222 150  200",
		"own=aabb:250/2233:100":          "never 2233 100  250",
		"own=aa:50/ab:200":               "hot  0  0",
		"own=aabb:250,keep_all=on":       "less 11122 350 111 1000",
		"many=none,four=2000":            "less 222222 400 2222 2000",
		"own=aaa:250":                    "",
		"own=aabb:250":                   "",
		"own=aa:100":                     "",
		"diez_mil,own=13456:500":         "",
		"many=flat,whole_sets=on":        "",
		"six=50,six_wins=on":             "",
		"own=2222:50,twos_wipe=on":       "",
		"standard,target=5000,prove=off": "",
	} {
		got := ""
		if odd, found := rulesOf(t, text).Oddity(); found {
			quirk := map[Quirk]string{AlwaysHot: "hot", NeverCounts: "never", WorthLess: "less"}[odd.Quirk]
			got = fmt.Sprint(quirk, " ", odd.Dice, " ", odd.Points, " ", odd.Part, " ", odd.Richer)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAChangeThatLeavesAPresetsScoringAloneIsNoOddity(t *testing.T) {
	for _, preset := range Presets() {
		preset.Rules.Opening = 950
		if odd, found := preset.Rules.Oddity(); found {
			t.Errorf("%s: %+v", preset.Name, odd)
		}
	}
}
