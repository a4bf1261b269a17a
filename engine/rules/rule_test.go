package rules

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestARuleThatDoesNotApplyChangesNoThrow(t *testing.T) {
	offers := func(r Set) (all [][2]int) {
		for _, throw := range everyThrow(r.Hand) {
			all = append(all, [2]int{int(r.Outcome(throw))})
			for _, s := range r.Selections(throw) {
				if r.Outcome(throw) == Scores {
					all = append(all, [2]int{s.Reading.Points(), s.Left})
				}
			}
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		idle := slices.DeleteFunc(All(), func(rule Rule) bool { return rule.Applies(rules) })
		if len(idle) == 0 {
			return
		}
		rule := rapid.SampledFrom(idle).Draw(t, "rule")
		changed, _ := rule.Set(rules, rapid.SampledFrom(rule.Values()).Draw(t, "value"))
		if !rules.PlaysLike(changed) || rules.HasLastTurn(true) != changed.HasLastTurn(true) ||
			!reflect.DeepEqual(offers(rules), offers(changed)) {
			t.Fatalf("%s does not play like %s", rules, changed)
		}
	})
}
