package review

import (
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Thumb is a rule of thumb.
type Thumb int

// The rules of thumb.
const (
	TakeMore      Thumb = iota + 1 // keep the dice that score more
	RollMoreDice                   // when rolling on, keep fewer
	RollInstead                    // keep fewer and roll, where keeping more and banking tempts
	BankLess                       // bank a smaller keep
	BankSooner                     // with the lesson's dice left, stop at its total
	BankLater                      // with the lesson's dice left, roll on below its total
	CountAtTheEnd                  // bank or roll by who can still pass whom
	GoForHotDice                   // keep every die, though fewer would score more
)

// Lesson is a rule of thumb, and the errors that following it would have changed.
type Lesson struct {
	Thumb Thumb
	// Where it is about when to bank: with so many dice left, from this total (0 for never), as of its costliest case.
	Dice, BankFrom, Standing int

	Errors int
	Loss   float64 // what following it would have saved
}

// mainLesson takes a seat's errors, the worst first.
func mainLesson(table *solver.Odds, ruleSet rules.Set, errors []Decision) (main Lesson) {
	byKind := map[Lesson]Lesson{}
	for _, d := range errors {
		kind, points := d.kindOfLesson(ruleSet), d.After(ruleSet, d.Made.Choice).Points
		l, known := byKind[kind]
		if !known {
			l = kind.withTotal(table, d.Position, points)
		}
		switch {
		case l.Dice == 0:
			l.Loss += d.Loss
		case l.banks(points) != d.Made.Bank:
			l.Loss += d.Timing
		default: // at this move's scores the total is another
			continue
		}
		l.Errors++
		byKind[kind] = l
		if l.Loss > main.Loss {
			main = l
		}
	}
	return main
}

// kindOfLesson speaks of the move that was made, since that is what its player will meet again.
func (d Decision) kindOfLesson(ruleSet rules.Set) Lesson {
	best, made := d.After(ruleSet, d.Best.Choice), d.After(ruleSet, d.Made.Choice)
	switch theme := d.Theme(ruleSet); {
	case theme == LastTurn && d.Best.Bank != d.Made.Bank:
		return Lesson{Thumb: CountAtTheEnd}
	case theme == BankEarly:
		return Lesson{Thumb: BankSooner, Dice: made.Left, Standing: Standing(ruleSet, d.Position)}
	case theme == Chase:
		return Lesson{Thumb: BankLater, Dice: made.Left, Standing: -1}
	case theme == RollOn:
		return Lesson{Thumb: BankLater, Dice: made.Left}
	case best.Points > made.Points:
		return Lesson{Thumb: TakeMore}
	case d.Best.Bank:
		return Lesson{Thumb: BankLess}
	case best.Left == ruleSet.Hand:
		return Lesson{Thumb: GoForHotDice}
	case d.Made.Bank:
		return Lesson{Thumb: RollInstead}
	}
	return Lesson{Thumb: RollMoreDice}
}

// withTotal finds the total from an error made with these points in the turn. Near the
// target banking can be best at one total and not at a higher, so the error has the last word.
func (l Lesson) withTotal(table *solver.Odds, at solver.Position, points int) Lesson {
	if l.Dice == 0 {
		return l
	}
	l.BankFrom = table.BankFrom(at)[l.Dice]
	switch {
	case l.Thumb == BankSooner && !l.banks(points):
		l.BankFrom = points
	case l.Thumb == BankLater && l.banks(points):
		l.BankFrom = points + rules.Step
	}
	return l
}

func (l Lesson) banks(points int) bool { return l.BankFrom > 0 && points >= l.BankFrom }
