package review

import (
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Lesson is one player's errors of a kind, with the rule of thumb that would have saved the worst of them.
type Lesson struct {
	Group
	// Where it is about when to bank: with so many dice left, from this total (0 for never), at this [Standing].
	Dice, BankFrom, Standing int
}

// lessons takes one seat's errors.
func lessons(odds *solver.Odds, ruleSet rules.Set, errors []Decision) (all []Lesson) {
	for _, group := range ByKind(ruleSet, errors) {
		l := Lesson{Group: group}
		if l.Kind == BankSooner || l.Kind == BankLater || l.Kind == EndTheRun {
			l.findTotal(odds, ruleSet, l.Errors[0])
		}
		all = append(all, l)
	}
	return all
}

// findTotal gives the error the last word, since near the target banking can be best at one total and not at a higher.
func (l *Lesson) findTotal(odds *solver.Odds, ruleSet rules.Set, d Decision) {
	made := d.After(ruleSet, d.Made.Choice)
	l.Dice, l.BankFrom, l.Standing = made.Left, odds.BankFrom(d.Position)[made.Left], Standing(ruleSet, d.Position)
	switch banks := l.BankFrom > 0 && made.Points >= l.BankFrom; {
	case !d.Made.Bank && !banks:
		l.BankFrom = made.Points
	case d.Made.Bank && banks:
		l.BankFrom = made.Points + rules.Step
	}
}
