package review

import (
	"math"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Theme is what tells a best answer from a worse one.
type Theme string

// The themes.
const (
	KeepFewer Theme = "keep_fewer"
	KeepMore  Theme = "keep_more"
	BankEarly Theme = "bank_early"
	RollOn    Theme = "roll_on"
	Chase     Theme = "chase" // roll on, because of being far behind
	LastTurn  Theme = "last_turn"
	ThirdBust Theme = "third_bust" // bank, because a bust would bring a penalty
	Piggyback Theme = "piggyback"
)

// Outcome is where an answer leaves the turn.
type Outcome struct{ Points, Left int }

// Beats reports whether it has both more points and more dice to throw, as a set that was overlooked does.
func (o Outcome) Beats(other Outcome) bool { return o.Points > other.Points && o.Left > other.Left }

// After is the outcome of a legal answer to the decision's throw or offer.
func (d Decision) After(ruleSet rules.Set, c engine.Choice) Outcome {
	switch {
	case c.Take:
		return Outcome{d.Offer.Points, d.Offer.Dice}
	case d.OnOffer():
		return Outcome{0, ruleSet.Hand}
	}
	kept, _ := d.Throw.At(c.Keep)
	reading, _ := ruleSet.Read(kept)
	return Outcome{d.Position.Turn + reading.Points(), engine.Turn{Throw: d.Throw, Kept: kept, Hand: ruleSet.Hand}.DiceLeft()}
}

// Standing is 1 for a mover who is well ahead of everyone, -1 for one as far behind the leader, and otherwise 0.
// In a race that is by a seventh of the target. Under turns it is as much with ten left, and shrinks as their spread does.
func Standing(ruleSet rules.Set, p solver.Position) int {
	const farInOneTurn = 450
	lead := p.Mine() - p.Theirs()
	switch {
	case len(p.Rivals()) == 0:
		return 0
	case ruleSet.Races():
		return max(-1, min(1, 7*lead/ruleSet.Target))
	}
	return max(-1, min(1, lead/int(farInOneTurn*math.Sqrt(float64(p.Under(ruleSet).Left)))))
}

// Threat is the penalty that a bust would bring the mover, or 0.
func Threat(ruleSet rules.Set, p solver.Position) int {
	if p.Standings[0].Busts < rules.BustsToPenalty-1 {
		return 0
	}
	return ruleSet.ThreeBusts.Of(p.Mine())
}

// Theme says why Best is better than Made. It is about when to bank only if the
// other button would have saved most of the loss with the dice that were kept.
func (d Decision) Theme(ruleSet rules.Set) Theme {
	best, made := d.After(ruleSet, d.Best.Choice), d.After(ruleSet, d.Made.Choice)
	banked := made
	if d.Best.Bank {
		banked = best
	}
	otherButton := d.Best.Bank != d.Made.Bank
	mistimed := otherButton && d.Timing >= d.Loss/2
	switch p := d.Position; {
	case d.OnOffer():
		return Piggyback
	case p.Last(ruleSet) && len(p.Rivals()) > 0, otherButton && ruleSet.Reached(p.Mine()+banked.Points):
		return LastTurn
	case best.Beats(made): // the error is in the dice, whatever was done next
		return KeepMore
	case mistimed && d.Best.Bank && Threat(ruleSet, p) > 0:
		return ThirdBust
	case mistimed && d.Best.Bank:
		return BankEarly
	case mistimed && Standing(ruleSet, p) < 0:
		return Chase
	case mistimed:
		return RollOn
	case best.Points > made.Points:
		return KeepMore
	}
	return KeepFewer
}
