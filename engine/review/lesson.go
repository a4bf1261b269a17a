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

// Theme says why Best is better than Made.
func (d Decision) Theme(rules engine.Rules) Theme {
	best, made := d.After(rules, d.Best.Choice), d.After(rules, d.Made.Choice)
	switch p := d.Position; {
	case p.Theirs >= rules.Target, d.Best.Bank != d.Made.Bank && p.Mine+max(best.Points, made.Points) >= rules.Target:
		return LastTurn
	case best.Beats(made): // the error is in the dice, whatever was done next
		return KeepMore
	case d.Best.Bank && !d.Made.Bank:
		return BankEarly
	case d.Made.Bank && !d.Best.Bank && Standing(rules, p) < 0:
		return Chase
	case d.Made.Bank && !d.Best.Bank:
		return RollOn
	case best.Points < made.Points:
		return KeepFewer
	}
	return KeepMore
}

// Lesson is a kind of error that a player made, as a rule of thumb.
type Lesson struct {
	Theme Theme
	// Where it is about when to bank: with so many dice left, from this total (0 for never), as of its costliest case.
	Dice, BankFrom, Standing int

	Errors int
	Loss   float64 // of them all
}

// mainLesson takes a seat's errors, the worst first.
func mainLesson(table *solver.Table, rules engine.Rules, errors []Decision) (main Lesson) {
	type kind struct {
		theme Theme
		dice  int
	}
	lessons := map[kind]Lesson{}
	for _, d := range errors {
		k := kind{theme: d.Theme(rules)}
		if k.theme == BankEarly || k.theme == RollOn || k.theme == Chase {
			k.dice = d.After(rules, d.Best.Choice).Left
		}
		l, known := lessons[k]
		if !known && k.dice > 0 {
			l.BankFrom, l.Standing = table.BankFrom(d.Position)[k.dice], Standing(rules, d.Position)
			if points := d.After(rules, d.Best.Choice).Points; k.theme == BankEarly && (l.BankFrom == 0 || l.BankFrom > points) {
				l.BankFrom = points
			}
		}
		l.Theme, l.Dice, l.Errors, l.Loss = k.theme, k.dice, l.Errors+1, l.Loss+d.Loss
		if lessons[k] = l; l.Loss > main.Loss {
			main = l
		}
	}
	return main
}
