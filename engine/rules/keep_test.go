package rules

import (
	"strings"
	"testing"

	"tenthousand/engine/refusal"
)

func TestOnlyDiceThatCannotBeKeptAreSaidNotToScore(t *testing.T) {
	for _, text := range []string{"standard", "classic", "boxed", "tavern", "full_house=1500", "tavern,many=none,full_house=500",
		"no_score=500"} {
		rules := rulesOf(t, text)
		for throw := range Throws(AllDice) {
			var keepable Dice
			for _, s := range rules.Selections(throw) {
				kept, _ := throw.At(s.Keep)
				keepable = append(keepable, kept...)
			}
			for _, keep := range [][]int{{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4}, {1, 2, 3, 4, 5}, {2, 3}} {
				_, err := rules.ReadKeep(throw, keep)
				why, _ := refusal.Of(err)
				blames := why.Code == "dead_dice" || why.Code == "not_three_pairs"
				if blames && strings.ContainsAny(why.Faces, keepable.String()) {
					t.Errorf("%s, %v of %v: %v", text, keep, throw, err)
				}
			}
		}
	}
}
