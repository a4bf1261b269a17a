package solver_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// afterTurn is the mover's chance once a turn has left this standing: by the rules where that ends the game, and else by the table.
func afterTurn(table *solver.Table, at solver.Position, after solver.Standing) float64 {
	next := solver.Between(1-at.Order, at.Theirs(), after.Score)
	next.Left = at.Left - at.Order
	switch {
	case next.Left > 0:
	case after.Score > at.Theirs():
		return 1
	case after.Score < at.Theirs():
		return 0
	default:
		next.Left = 1
	}
	return 1 - table.Starts(next)[0]
}

// Every turn is worked out from the next, and an extra round from itself, so a table is right if each such step is.
func TestEachOfANumberOfTurnsFollowsFromTheNextAsThePlainSolverPlaysIt(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain solver is slow")
	}
	for i := range *ruleSets {
		random := rand.New(rand.NewPCG(7, uint64(i)))
		ruleSet := matchtest.AnySolvable(t, random, 10_000)
		ruleSet.Turns, ruleSet.Exact, ruleSet.TwosWipe, ruleSet.ThreeBusts, ruleSet.Own = 1+i%3, false, false, 0, rules.Own{}
		ruleSet.SixWins, ruleSet.Opening = i%2 == 0, []int{0, 1000, 500, 500}[i%4]
		t.Run(ruleSet.String(), func(t *testing.T) {
			t.Parallel()
			table, slow := matchtest.Table(t, ruleSet), newPlain(ruleSet)
			for range 60 {
				score := func() int { return 50 * random.IntN(1<<random.IntN(10)) } // many are 0, and many level
				at := solver.Between(random.IntN(2), score(), score()).Throwing(0, ruleSet.Hand)
				at.Left = 1 + random.IntN(ruleSet.Turns)
				ending := func(after solver.Standing) float64 { return afterTurn(table, at, after) }
				if got, want := table.Starts(at)[0], slow.turn(at, 1, ending); math.Abs(got-want) > 1e-8 {
					t.Errorf("the turn at %s is worth %v, want %v", at, got, want)
				}
				at = at.Throwing(score(), 1+random.IntN(ruleSet.Hand))
				if got, want := oddsAt(t, table, at.String()).Roll, slow.turn(at, 1, ending); math.Abs(got-want) > 1e-8 {
					t.Errorf("the throw at %s is worth %v, want %v", at, got, want)
				}
			}
		})
	}
}

func TestAGapWiderThanTheTableLeavesOnlyAWinOnTheSpotUntilATurnClosesIt(t *testing.T) {
	plain, sixWins := matchtest.Table(t, matchtest.Rules(t, "turns=2")), matchtest.Table(t, matchtest.Rules(t, "turns=2,six_wins=on"))
	if behind, ahead := oddsAt(t, plain, "0,0,500000,0,6"), oddsAt(t, plain, "0,500000,0,300,1"); behind.Roll > 1e-9 || ahead.Bank != 1 {
		t.Errorf("far behind is %+v, and far ahead %+v", behind, ahead)
	}
	const sixOfAKind = 6.0 / 46656
	if got := oddsAt(t, sixWins, "0,0,500000,0,6").Roll; got < 2*sixOfAKind || got > 4*sixOfAKind {
		t.Errorf("two turns from far behind win %v", got)
	}
	if got, want := oddsAt(t, plain, "0,0,500000,500300,1").Bank, oddsAt(t, plain, "0,0,0,300,1").Bank; got != want {
		t.Errorf("a bank that closes the gap wins %v, want %v", got, want)
	}
}
