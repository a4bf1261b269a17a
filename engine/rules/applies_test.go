package rules

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAFieldThatDoesNotApplyChangesNoThrow(t *testing.T) {
	offers := func(r Set) (all [][3]int) {
		for _, throw := range everyThrow(r.Hand) {
			all = append(all, [3]int{int(r.Outcome(throw))})
			for _, s := range r.Selections(throw) {
				if r.Outcome(throw) == Scores {
					all = append(all, [3]int{s.Reading.Points(), s.Left, one(r.HasLastTurn(true))})
				}
			}
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		idle := slices.DeleteFunc(All(), func(f Rule) bool { return f.Applies(rules) })
		if len(idle) == 0 {
			return
		}
		field := rapid.SampledFrom(idle).Draw(t, "field")
		changed, _ := field.Set(rules, rapid.SampledFrom(field.Values()).Draw(t, "value"))
		if !rules.PlaysLike(changed) || !reflect.DeepEqual(offers(rules), offers(changed)) {
			t.Fatalf("%s does not play like %s", rules, changed)
		}
	})
}
