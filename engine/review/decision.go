package review

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

// Decision is a player's answer to a throw, beside the best one.
type Decision struct {
	Version int // of the state in which the throw lay waiting
	Seat    engine.Seat
	Throw   engine.Dice
	Hand    int // [engine.Rules.Hand]
	// Best is Made itself where nothing was better.
	Made, Best solver.Option
	Loss       float64 // the chance given up, from 0 to 1
	Grade      Grade
	Forced     bool // there was no other legal answer

	Position solver.Position
	Tray     engine.Dice
	Turn     int     // the seat's, from 1
	Stake    float64 // how much the turn could matter: 1 in an even game, and 0 in one that is decided
}

// Judge grades an answer to the pending throw of a two-player game. It returns
// the zero Decision if no throw is pending or the answer is not legal.
func Judge(table *solver.Table, s engine.State, made engine.Choice) Decision {
	throw := s.Turn.Pending()
	kept, err := throw.At(made.Keep)
	if err != nil {
		return Decision{}
	}
	first, _ := throw.Find(kept) // of equal dice, an option keeps the first
	options := table.Options(s)
	i := slices.IndexFunc(options, func(o solver.Option) bool { return o.Bank == made.Bank && slices.Equal(o.Keep, first) })
	if i < 0 {
		return Decision{}
	}
	d := Decision{
		Version: s.Version, Seat: s.Turn.Seat, Throw: throw, Hand: s.Setup.Rules.Hand, Forced: len(options) == 1,
		Made: solver.Option{Choice: made, Chance: options[i].Chance}, Best: options[0],
		Loss:     options[0].Chance - options[i].Chance,
		Position: solver.PositionOf(s), Tray: s.Turn.Tray, Turn: s.Turn.Number,
	}
	start := table.TurnStart(s)
	d.Stake = 4 * start * (1 - start)
	if d.Grade = GradeOf(d.Loss); d.Grade == Best {
		d.Best = d.Made
	}
	return d
}
