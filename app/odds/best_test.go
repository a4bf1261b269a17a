package odds

import (
	"errors"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

func TestThePresetsThatAreBuiltInNeedNoStoreAndNoSolve(t *testing.T) {
	for _, preset := range []string{"standard", "zilch", "ten_turns"} {
		if best := NewTables(nil).InMemory(solver.ForTwo(matchtest.Rules(t, preset))); best == nil || !best.Exact() {
			t.Errorf("%s has no exact odds at once", preset)
		}
	}
}

func TestDrawingATablePreparesNothingAndOnlyAPresetIsPreparedForNobody(t *testing.T) {
	tables := NewTables(nil)
	for ruleSet, free := range map[rules.Set]bool{matchtest.Rules(t, "tavern"): true, variant(1): false} {
		three := solver.Game{Rules: ruleSet, Seats: 3}
		if tables.InMemory(three) != nil || len(tables.missed) != 1 {
			t.Fatalf("%s was not left for the background", ruleSet)
		}
		tables.InPlay(t.Context(), <-tables.missed)
		if ready := tables.InMemory(three) != nil; ready != free {
			t.Errorf("%s: ready is %t", ruleSet, ready)
		} else if !ready {
			<-tables.missed
		}
	}
}

func TestAVisitorIsChargedOnceForNewRulesAndNeverForAPresetOrForWhatIsReady(t *testing.T) {
	tables, visitor := NewTables(storetest.SQLite(t).Open(t)), &allowance{}
	turns := matchtest.Rules(t, "turns=2")
	for _, step := range []struct {
		game  solver.Game
		spent int
	}{
		{solver.Game{Rules: matchtest.Rules(t, "tavern"), Seats: 4}, 0},
		{solver.Game{Rules: rules.TenTurns(), Seats: 1}, 0},
		{solver.ForTwo(variant(1)), 1}, // a solve, and the estimate for meanwhile
		{solver.ForTwo(variant(1)), 1},
		{solver.Game{Rules: variant(1), Seats: 5}, 1},
		{solver.Game{Rules: turns, Seats: 3}, 2},
		{solver.Game{Rules: turns, Seats: 1}, 3},
	} {
		best, _, err := tables.Ask(t.Context(), step.game, ForQuestion, visitor.spend)
		matchtest.Must(t, err)
		if !best.Covers(step.game) || visitor.spent != step.spent || tables.InMemory(step.game) != best {
			t.Errorf("%s for %d: %d spent, want %d", step.game.Rules, step.game.Seats, visitor.spent, step.spent)
		}
	}
	spent, game := errors.New("too many"), solver.Game{Rules: variant(2), Seats: 3}
	_, _, err := tables.Ask(t.Context(), game, ForQuestion, func() error { return spent })
	if !errors.Is(err, spent) || tables.InPlay(t.Context(), game) != nil {
		t.Errorf("a visitor who was refused got %v, or the work was done", err)
	}
}
