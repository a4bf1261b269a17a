package bot

import (
	"cmp"
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// nerve is the turn total from which a player banks, by the dice left.
type nerve [rules.AllDice + 1]int

const never = math.MaxInt

var (
	easyNerve   = nerve{1: 700, 2: 700, 3: 1200, 4: 2500, 5: never, 6: never}
	mediumNerve = nerve{1: 300, 2: 300, 3: 400, 4: 700, 5: 1500, 6: 3000}
	// A bust that is penalised is worth avoiding, and many dice left are a gift to the next player.
	waryNerve      = nerve{1: 50, 2: 50, 3: 250, 4: 400, 5: 800, 6: 2500}
	piggybackNerve = nerve{1: 300, 2: 400, 3: 1200, 4: never, 5: never, 6: never}
)

// The least offer that is taken over, by its dice.
var (
	easyTakes   = [rules.AllDice + 1]int{1: 200, 2: 200}
	mediumTakes = [rules.AllDice + 1]int{1: 1000, 2: 550, 3: 350, 4: 200}
)

// easy takes everything that scores and pushes its luck too far.
func easy(s engine.State, moves []turn.Move) turn.Move {
	if bank, ok := easyNerve.bank(s, moves); ok {
		return bank
	}
	return richestRoll(moves)
}

// medium banks at sensible totals. When it throws on, it takes everything,
// unless that is two loose dice from the whole hand: then it leaves the second.
//
// Everyone's Daily is played against it, so a test pins its decisions.
func medium(s engine.State, moves []turn.Move) turn.Move {
	if bank, ok := mediumsNerve(s).bank(s, moves); ok {
		return bank
	}
	all, ruleSet := richestRoll(moves), s.Setup.Rules
	if len(s.Turn.Pending()) == ruleSet.Hand && len(all.Faces) == 2 && !ruleSet.KeepAll && loose(ruleSet, all.Faces) {
		return richestRoll(slices.DeleteFunc(moves, func(m turn.Move) bool { return len(m.Faces) > 1 }))
	}
	return all
}

// loose reports whether a keep of two dice is two 1s or 5s, and not a combination of the table's own.
func loose(ruleSet rules.Set, kept rules.Dice) bool {
	reading, _ := ruleSet.Read(kept) // it is a legal keep
	return reading[0].Combo == rules.Singles
}

func mediumsNerve(s engine.State) nerve {
	n, ruleSet, mover := mediumNerve, s.Setup.Rules, s.Mover()
	switch {
	case mover.BustRun == rules.BustsToPenalty-1 && ruleSet.ThreeBusts.Of(mover.Score) > 0:
		n = waryNerve
	case ruleSet.Piggyback:
		n = piggybackNerve
	case s.Room() <= 500: // much that scores is now too much
		n = waryNerve
	}
	if ruleSet.NoScore > 0 {
		n[ruleSet.Hand] = never
	}
	return n
}

// bank returns the richest bank, and whether to make it: at its goal always,
// and otherwise when throwing on with everything kept would take more nerve.
func (n nerve) bank(s engine.State, moves []turn.Move) (turn.Move, bool) {
	var richest turn.Move
	for _, m := range moves {
		if m.Bank && richer(m, richest) > 0 {
			richest = m
		}
	}
	if !richest.Bank {
		return richest, false
	}
	all := richestRoll(moves)
	// To bank, an unproved set has to be given up. That is done if most of the turn is saved.
	saves := richest.Points == all.Points || s.Setup.Rules.Prove && all.Left < s.Setup.Rules.Hand && 3*richest.Points >= 2*all.Points
	return richest, reachesGoal(s, richest) || saves && richest.Points >= n.dares(s, all.Left)
}

// richestRoll relies on a keep's roll coming before its bank.
func richestRoll(moves []turn.Move) turn.Move { return slices.MaxFunc(moves, richer) }

func richer(a, b turn.Move) int { return cmp.Or(a.Points-b.Points, a.Left-b.Left) }
