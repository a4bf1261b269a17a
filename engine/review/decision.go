package review

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Decision is a player's answer to a throw, beside the best one.
type Decision struct {
	Version int // of the state in which the throw lay waiting
	Seat    engine.Seat
	Throw   rules.Dice
	Hand    int // [rules.Set.Hand]
	// Best is Made itself where nothing was better.
	Made, Best solver.Option
	Loss       float64 // the chance given up, from 0 to 1
	// Timing is what the other button would have gained with the dice that were kept, or 0 if it was not allowed.
	Timing float64
	Grade  Grade
	Forced bool // there was no other legal answer

	Position solver.Position
	Tray     rules.Dice
	Turn     int     // the seat's, from 1
	Stake    float64 // how much the turn could matter: 1 in an even game, and 0 in one that is decided
}

// Judge grades an answer to the pending throw of a two-player game. It returns
// the zero Decision if no throw is pending or the answer is not legal.
func Judge(table *solver.Odds, s engine.State, made engine.Choice) Decision {
	throw, options := s.Turn.Pending(), table.Options(s)
	chance, legal := chanceOf(options, throw, made)
	if !legal || throw == nil {
		return Decision{}
	}
	start := table.TurnStart(s)[0]
	d := Decision{
		Version: s.Version, Seat: s.Turn.Seat, Throw: throw, Hand: s.Setup.Rules.Hand, Forced: len(options) == 1, Best: options[0],
		Position: solver.PositionOf(s), Tray: s.Turn.Tray, Turn: s.Turn.Number, Stake: 4 * start * (1 - start),
	}.Answered(solver.Option{Choice: made, Worth: chance}, options)
	if d.Grade == Best {
		d.Best = d.Made
	}
	return d
}

// Answered is the decision with one of its throw's options as the answer made.
func (d Decision) Answered(made solver.Option, options []solver.Option) Decision {
	d.Made, d.Loss, d.Timing = made, options[0].Worth-made.Worth, 0
	d.Grade = GradeOf(d.Loss)
	if chance, legal := chanceOf(options, d.Throw, engine.Choice{Keep: made.Keep, Bank: !made.Bank}); legal {
		d.Timing = chance - made.Worth
	}
	return d
}

func chanceOf(options []solver.Option, throw rules.Dice, c engine.Choice) (chance float64, legal bool) {
	kept, _ := throw.At(c.Keep)  // none if they are not there, and no option keeps none
	first, _ := throw.Find(kept) // of equal dice, an option keeps the first
	i := slices.IndexFunc(options, func(o solver.Option) bool { return o.Bank == c.Bank && slices.Equal(o.Keep, first) })
	if i < 0 {
		return 0, false
	}
	return options[i].Worth, true
}
