package learn_test

import (
	"fmt"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestTheStrategySheetIsForBothPlayersAndTheOpeningAndPrintsItsRules(t *testing.T) {
	storetest.Sequential(t)
	const ruleSet = "standard,target=1500,opening=500"
	me := apptest.One(t).Visitor()
	page := me.AwaitPage("/strategy?rules="+ruleSet, "When to bank").Want(200, "If you started", "If they started", "Before you open")
	for order := range 2 {
		side, ask := fmt.Sprintf("#banking .halves > div:nth-child(%d) ", order+1), fmt.Sprintf("/odds?rules=%s&order=%d", ruleSet, order)
		for cells, scores := range map[string]string{"tbody td:nth-child(3)": "&mine=600&theirs=600", ".risks dd": "&mine=0&theirs=0"} {
			page.WantText(side+cells, me.Get(ask+scores).Text("#answer .risks dd"))
		}
	}
	if printed := page.Text("#printed-rules"); !strings.Contains(printed, "Three pairs") || !strings.Contains(printed, "From a score of 0") {
		t.Errorf("its rules are %s", printed)
	}
}

func TestTheStrategyPageShowsWhenToBankAndWhatToKeepOrSaysWhyNot(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	me.AwaitPage("/strategy?rules="+apptest.SmallRules, "When to bank").
		Want(200, "Which dice to keep", "800 v 800", "the first to 2,000 wins")
	me.AwaitPage("/strategy?rules=standard,target=1500", "needing 1,000")
	me.Get("/strategy?rules=zilch").Want(200, "No exact odds")
	me.Get("/strategy?rules=luck").Want(422)
}
