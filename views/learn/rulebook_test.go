package learn

import (
	"fmt"
	"slices"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

func TestTheRulebookTellsEveryRuleThatApplies(t *testing.T) {
	english := words.In(words.English)
	book := func(r rules.Set) string { return fmt.Sprint(scoringRows(english, r), clauses(english, r, false)) }
	usual := matchtest.Rules(t, "opening=500,twos_wipe=on,short_straights=on") // under which they all do
	for _, rule := range rules.All() {
		others := slices.DeleteFunc(rule.Values(), func(text string) bool { return text == rule.Get(usual) })
		changed, _ := rule.Set(usual, others[0])
		if book(changed) == book(usual) {
			t.Errorf("the rulebook says nothing of %s=%s", rule.Name, others[0])
		}
	}
}
