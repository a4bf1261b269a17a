package bot

import (
	"cmp"
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver/turn"
)

// nerve is the turn total from which a player banks, by the dice left.
type nerve [engine.AllDice + 1]int

const never = math.MaxInt

var (
	easyNerve   = nerve{1: 700, 2: 700, 3: 1200, 4: 2500, 5: never, 6: never}
	mediumNerve = nerve{1: 300, 2: 300, 3: 400, 4: 700, 5: 1500, 6: 3000}
)

// easy takes everything that scores and pushes its luck too far.
func easy(s engine.State, moves []turn.Move) turn.Move {
	if bank, ok := easyNerve.bank(s, moves); ok {
		return bank
	}
	return richestRoll(moves)
}

// medium banks at sensible totals. When it throws on, it takes everything,
// unless that is two loose dice from a throw of six: then it leaves the second.
//
// Everyone's Daily is played against it, so a test pins its decisions.
func medium(s engine.State, moves []turn.Move) turn.Move {
	if bank, ok := mediumNerve.bank(s, moves); ok {
		return bank
	}
	all := richestRoll(moves)
	if len(s.Turn.Pending()) == engine.AllDice && len(all.Faces) == 2 {
		return richestRoll(slices.DeleteFunc(moves, func(m turn.Move) bool { return len(m.Faces) > 1 }))
	}
	return all
}

// bank returns the richest bank, and whether to make it: at the target always,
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
	return richest, reachesTarget(s, richest) || richest.Points == all.Points && all.Points >= n[all.Left]
}

// richestRoll relies on a keep's roll coming before its bank.
func richestRoll(moves []turn.Move) turn.Move { return slices.MaxFunc(moves, richer) }

func richer(a, b turn.Move) int { return cmp.Or(a.Points-b.Points, a.Left-b.Left) }
