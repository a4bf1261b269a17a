package review

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Decision is a player's answer to a throw or to an offer, beside the best one.
type Decision struct {
	Scale
	Version int // of the state in which the throw or the offer lay waiting
	Seat    engine.Seat
	Throw   rules.Dice   // nil for an offer
	Offer   engine.Offer // zero for a throw
	Hand    int          // [rules.Set.Hand]
	// Best is Made itself where nothing was surely better.
	Made, Best solver.Option
	Loss       float64 // the worth given up. By an estimate, it is 0 unless it is beyond the Margin
	Margin     float64 // [solver.Odds.Margin]
	// Timing is what the other button would have gained with the dice that were kept, or 0 if it was not allowed.
	Timing float64
	Grade  Grade
	Forced bool // there was no other legal answer

	Position solver.Position
	Tray     rules.Dice
	Turn     int     // the seat's, from 1
	Stake    float64 // how much the turn could matter: 1 at even odds or alone, and 0 in a game that is decided
}

// Judge grades an answer to the pending throw or offer. It returns the zero
// Decision if there is neither, or the answer is not legal.
func Judge(odds *solver.Odds, s engine.State, made engine.Choice) Decision {
	return judge(odds, s, made, odds.Options(s), odds.TurnStart(s))
}

// judge is given what the odds say of the state, since a review has that already.
func judge(odds *solver.Odds, s engine.State, made engine.Choice, options []solver.Option, starts []float64) Decision {
	worth, legal := worthOf(options, s.Turn.Pending(), made)
	if !legal {
		return Decision{}
	}
	d := Decision{
		Scale: ScaleOf(odds), Version: s.Version, Seat: s.Turn.Seat, Throw: s.Turn.Pending(), Hand: s.Setup.Rules.Hand,
		Best: options[0], Margin: odds.Margin(options[0].Worth), Forced: len(options) == 1,
		Position: solver.PositionOf(s), Tray: s.Turn.Tray, Turn: s.Turn.Number, Stake: 1,
	}
	d.Offer, _ = s.Offer()
	if start := starts[d.Seat]; !d.InPoints() {
		d.Stake = 4 * start * (1 - start)
	}
	d = d.Answered(solver.Option{Choice: made, Worth: worth}, options)
	if d.Grade == Best {
		d.Best = d.Made
	}
	return d
}

// Judged is false for the zero Decision.
func (d Decision) Judged() bool { return d.Hand > 0 }

// OnOffer reports whether the decision was to take over a turn or not.
func (d Decision) OnOffer() bool { return d.Offer != engine.Offer{} }

// GradeOf is [GradeBy] for any loss in the decision's position.
func (d Decision) GradeOf(loss float64) Grade { return d.grade(loss, d.Margin) }

// Answered is the decision with one of its options as the answer made.
func (d Decision) Answered(made solver.Option, options []solver.Option) Decision {
	d.Made, d.Loss, d.Timing = made, options[0].Worth-made.Worth, 0
	d.Grade = d.GradeOf(d.Loss)
	if d.Estimated && d.Grade == Best {
		d.Loss = 0
	}
	if worth, legal := worthOf(options, d.Throw, engine.Choice{Keep: made.Keep, Bank: !made.Bank}); legal {
		d.Timing = worth - made.Worth
	}
	return d
}

func worthOf(options []solver.Option, throw rules.Dice, c engine.Choice) (worth float64, legal bool) {
	kept, _ := throw.At(c.Keep)  // none if they are not there
	first, _ := throw.Find(kept) // of equal dice, an option keeps the first
	i := slices.IndexFunc(options, func(o solver.Option) bool { return o.Bank == c.Bank && o.Take == c.Take && slices.Equal(o.Keep, first) })
	if i < 0 || len(kept) != len(c.Keep) {
		return 0, false
	}
	return options[i].Worth, true
}
