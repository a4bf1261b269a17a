package solver_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/solver"
)

func TestOddsAgreeWithAPlainSolverUnderOwnCombinationsThatBreakTheUsualOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain solver is slow")
	}
	for _, text := range []string{
		"classic,hand=5,own=1111:400/5555:200,whole_sets=on,keep_all=on,ending=last_round", // more dice are worth less
		"hand=5,own=aa:50,ending=last_round",                                               // five dice have no risk
		"own=aa:50/2346:100,exact=on",                                                      // nor have four
		"own=aa:50/ab:50,ending=at_once",                                                   // no turn need be lost
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			ruleSet := matchtest.Rules(t, text+",target=1000")
			table, slow := matchtest.Table(t, ruleSet), newPlain(ruleSet)
			slow.solve(table)
			random := rand.New(rand.NewPCG(6, 6))
			for range 100 {
				disagreement(t, table, slow, anyPosition(random, ruleSet))
			}
		})
	}
}

func TestALastTurnAgreesWithAPlainSolverWhereOneThrowMakes30000(t *testing.T) {
	ruleSet := matchtest.Rules(t, "own=66:10000,prove=on,target=1000")
	table, slow := matchtest.Table(t, ruleSet), newPlain(ruleSet)
	for _, theirs := range []int{1000, 12_000, 29_000, 150_000} {
		disagreement(t, table, slow, solver.Between(1, 0, theirs).Throwing(0, ruleSet.Hand))
	}
}

func TestTurnsThatHardlyEndHaveNoExactOddsUnlessTheTargetEndsThem(t *testing.T) {
	for text, want := range map[string]error{
		"own=aa:50/ab:50":                solver.ErrEndlessTurns,
		"own=ab:5000":                    solver.ErrEndlessTurns,
		"zehntausend,own=aa:500/ab:500":  solver.ErrEndlessTurns,
		"own=aa:50/ab:50,exact=on":       nil,
		"own=aa:50/ab:50,ending=at_once": nil,
		"own=aa:100":                     nil,
		"own=aabb:3000":                  nil,
		"own=13456:10000/abbccc:10000":   nil,
	} {
		if got := solver.Check(matchtest.Rules(t, text)); !errors.Is(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
