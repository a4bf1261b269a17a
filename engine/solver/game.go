package solver

import (
	"cmp"
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver/turn"
)

// The methods here take the state of a game that the odds are for.

// Option is an answer to a throw or to an offer.
type Option struct {
	engine.Choice
	Worth float64 // the mover's chance of winning after it; alone, the final score to expect
}

// TurnStart is each seat's chance as of the start of the current turn, which
// is 0 or 1 once the game is decided. Alone, it is the final score to expect.
func (o *Odds) TurnStart(s engine.State) []float64 {
	worths := make([]float64, len(s.Players))
	switch {
	case s.Alone() && decided(s):
		worths[0] = float64(standingOf(s, 0).Score)
	case s.Result.Winner != nil:
		worths[*s.Result.Winner] = 1
	case s.Status == engine.Over: // abandoned
	case decided(s):
		worths[s.Leader()] = 1
	default:
		at, seats := placed(s)
		offer, open := s.Offer()
		if !open {
			offer = s.Turn.Taken
		}
		for i, worth := range o.turnStart(at, offer) {
			worths[seats[i]] = worth
		}
	}
	return worths
}

// decided reports whether all that is missing, if anything, is the event that ends the game.
func decided(s engine.State) bool {
	left := len(s.Contenders())
	return s.Status == engine.Over || left == 0 || left == 1 && !s.Alone() ||
		s.Closing && !s.Mover().Owed || s.TimeCalled && !s.Closing && !s.RoundBegun()
}

// Options lists every distinct legal answer to the pending throw or offer, if there is
// one. The best comes first, and of equals a bank that wins, and then the one with more points.
func (o *Odds) Options(s engine.State) []Option {
	offer, open := s.Offer()
	moves := o.model.Moves(s)
	if len(moves) == 0 && !open {
		return nil
	}
	plan := o.plan(PositionOf(s))
	defer o.plans.Put(plan)
	slices.SortStableFunc(moves, func(a, b turn.Move) int { return cmp.Compare(b.Points, a.Points) })
	options := make([]Option, len(moves))
	for i, m := range moves {
		options[i] = Option{m.Choice(s.Turn.Pending()), o.unit * plan.Worth(m)}
	}
	if open {
		options = []Option{{Worth: plan.Start()}, {engine.Choice{Take: true}, o.takenOver(plan, offer)}}
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(o.merit(b), o.merit(a)) })
	return options
}

// merit sets a bank that wins above a throw that cannot bust, whose chance is the same.
func (o *Odds) merit(option Option) float64 {
	if option.Bank && option.Worth >= 1 && !o.InPoints() {
		return math.Inf(1)
	}
	return option.Worth
}

// Best narrows moves, which answer the pending throw, to those of the highest worth. It reuses the slice.
func (o *Odds) Best(s engine.State, moves []turn.Move) []turn.Move {
	plan := o.plan(PositionOf(s))
	defer o.plans.Put(plan)
	return plan.Best(moves)
}
