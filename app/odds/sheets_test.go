package odds

import (
	"testing"

	"tenthousand/engine/bot/match/matchtest"
)

func TestASheetIsWorkedOutOnceForAllTheRulesThatPlayAlike(t *testing.T) {
	tables := NewTables(nil)
	first := tables.Sheet(matchtest.Odds(t, matchtest.Rules(t, "classic,target=1000")))
	if tables.Sheet(matchtest.Odds(t, matchtest.Rules(t, "classic,target=1000,first=host"))) != first {
		t.Error("it was worked out again")
	}
}
