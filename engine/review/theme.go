package review

import (
	"tenthousand/engine"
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
)

// Outcome is where an answer leaves the turn.
type Outcome struct{ Points, Left int }

// Beats reports whether it has both more points and more dice to throw, as a set that was overlooked does.
func (o Outcome) Beats(other Outcome) bool { return o.Points > other.Points && o.Left > other.Left }

// After is the outcome of a legal answer to the decision's throw.
func (d Decision) After(rules engine.Rules, c engine.Choice) Outcome {
	kept, _ := d.Throw.At(c.Keep)
	reading, _ := rules.Read(kept)
	return Outcome{d.Position.Turn + reading.Points(), engine.Turn{Throw: d.Throw, Kept: kept, Hand: rules.Hand}.DiceLeft()}
}

// Standing is 1 for a mover who is ahead by a seventh of the target, -1 for one as far behind, and otherwise 0.
func Standing(rules engine.Rules, p solver.Position) int {
	return max(-1, min(1, 7*(p.Mine-p.Theirs)/rules.Target))
}

// Theme says why Best is better than Made. It is about when to bank only if the
// other button would have saved most of the loss with the dice that were kept.
func (d Decision) Theme(rules engine.Rules) Theme {
	best, made := d.After(rules, d.Best.Choice), d.After(rules, d.Made.Choice)
	banked := made
	if d.Best.Bank {
		banked = best
	}
	otherButton := d.Best.Bank != d.Made.Bank
	mistimed := otherButton && d.Timing >= d.Loss/2
	switch p := d.Position; {
	case p.Theirs >= rules.Target, otherButton && p.Mine+banked.Points >= rules.Target:
		return LastTurn
	case best.Beats(made): // the error is in the dice, whatever was done next
		return KeepMore
	case mistimed && d.Best.Bank:
		return BankEarly
	case mistimed && Standing(rules, p) < 0:
		return Chase
	case mistimed:
		return RollOn
	case best.Points > made.Points:
		return KeepMore
	}
	return KeepFewer
}
