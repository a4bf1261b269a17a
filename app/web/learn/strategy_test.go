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
			page.WantText(side+cells, me.Get(ask+scores).Text("#more .risks dd"))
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
	me.Get("/strategy?rules=own=aa:50/ab:50").Want(200, "No odds", "With these combinations")
	me.Get("/strategy?rules=luck").Want(422)
}

func TestEachPartOfAStrategySheetIsWhatTheOddsPageSaysOfItsPosition(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	for ruleSet, positions := range map[string]map[string]string{
		"zilch,target=1500,opening=500,stay_open=on": {
			"#busts td:nth-child(2)": "mine=600&theirs=600", "#busts td:nth-child(4)": "mine=600&theirs=600&busts=2/0",
			"#reopened dd": "mine=0&theirs=600&open=1/1",
		},
		"standard,turns=4": {
			"#banking .halves > :first-child td:nth-child(3)": "left=3&mine=500&theirs=1500",
			"#banking .halves > :last-child td:nth-child(5)":  "left=2&mine=2000&theirs=1000",
			"#last-turn td:nth-child(4)":                      "left=1&mine=1500&theirs=1500",
			"#alone dd":                                       "left=2&mine=1000&theirs=-",
		},
	} {
		sheet := me.AwaitPage("/strategy?rules="+ruleSet, "When to bank")
		for cells, position := range positions {
			sheet.WantText(cells, me.Get("/odds?rules="+ruleSet+"&"+position).Want(200, "bank from").Text("#more dd"))
		}
	}
}

func TestAnEstimatedSheetSaysSoAndWhenToTakeOver(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	me.Get("/strategy?rules=piggyback=on").Want(200, "Estimated:", "When to take over").Lacks("Worked out from the exact").
		WantCount("#taking-over dd", 6)
	me.Get("/strategy").WantCount("#estimated, #taking-over, #busts, #alone", 0)
}
