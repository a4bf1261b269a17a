package solver

import (
	"cmp"
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver/turn"
)

// The methods here take the state of a two-player game under the table's rules.

// Option is an answer to a throw, with the mover's chance of winning after it.
type Option struct {
	engine.Choice
	Chance float64
}

// TurnStart is seat 0's chance as of the start of the current turn. It is 0 or 1
// once the game is decided.
func (t *Table) TurnStart(s engine.State) float64 {
	seat, chance := s.Turn.Seat, 1.0
	switch {
	case s.Status == engine.Over && s.Won(0):
		return 1
	case s.Status == engine.Over:
		return 0
	case decided(s):
		seat = s.Leader()
	default:
		chance = t.chance(standingOf(s))
	}
	if seat != 0 {
		return 1 - chance
	}
	return chance
}

// decided reports whether all that is missing is the event that ends the game.
func decided(s engine.State) bool {
	return s.Players[0].Resigned || s.Players[1].Resigned || s.Closing && !s.Mover().Owed
}

// Options lists every distinct legal answer to the pending throw, if there is
// one. The best comes first, and of equals a bank that wins, and then the one with more points.
func (t *Table) Options(s engine.State) []Option {
	moves := t.model.Moves(s)
	if len(moves) == 0 {
		return nil
	}
	plan := t.plan(standingOf(s), s.Turn.Points)
	defer t.plans.Put(plan)
	slices.SortStableFunc(moves, func(a, b turn.Move) int { return cmp.Compare(b.Points, a.Points) })
	options := make([]Option, len(moves))
	for i, m := range moves {
		options[i] = Option{m.Choice(s.Turn.Pending()), plan.Worth(m)}
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.merit(), a.merit()) })
	return options
}

// merit sets a bank that wins above a throw that cannot bust, whose chance is the same.
func (o Option) merit() float64 {
	if o.Bank && o.Chance >= 1 {
		return math.Inf(1)
	}
	return o.Chance
}

// Best narrows moves, which answer the pending throw, to those with the best
// chance. It reuses the slice.
func (t *Table) Best(s engine.State, moves []turn.Move) []turn.Move {
	plan := t.plan(standingOf(s), s.Turn.Points)
	defer t.plans.Put(plan)
	return plan.Best(moves)
}

func standingOf(s engine.State) standing {
	at := standing{mine: s.Mover().Score, theirs: s.Players[1-s.Turn.Seat].Score}
	if s.Turn.Seat != s.Starter {
		at.order = 1
	}
	return at
}
