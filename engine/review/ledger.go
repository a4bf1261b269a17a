package review

import (
	"cmp"
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// A turning point is one of a game's few largest swings, and never a small one.
const (
	mostTurningPoints = 3
	leastSwing        = 0.1
)

// ledger builds a review. Every change in the chance is booked to one seat's
// luck, errors or forfeits, which is why they add up to the result.
type ledger struct{ Review }

func (l *ledger) open(start Point) { l.Start, l.Chances = start.Chance, []Point{start} }

// move advances the chance and returns what seat gained.
func (l *ledger) move(seat engine.Seat, to Point, luck bool) float64 {
	from := l.Chances[len(l.Chances)-1]
	l.Chances = append(l.Chances, to)
	if swing := to.Chance - from.Chance; math.Abs(swing) >= leastSwing {
		l.TurningPoints = append(l.TurningPoints, TurningPoint{to, swing, seat, luck})
	}
	return forSeat(seat, to.Chance) - forSeat(seat, from.Chance)
}

func (l *ledger) throw(seat engine.Seat, to Point) { l.Players[seat].Luck += l.move(seat, to, true) }

func (l *ledger) decide(d Decision, to Point) {
	l.move(d.Seat, to, false)
	if d.Forced {
		return
	}
	l.Decisions = append(l.Decisions, d)
	l.Players[d.Seat].Grades[d.Grade]++
	l.Players[d.Seat].Errors += d.Loss
}

func (l *ledger) forfeit(seat engine.Seat, to Point) {
	l.Players[seat].Forfeited -= l.move(seat, to, false)
}

func (l *ledger) finish(e engine.Finished, result Point) {
	switch e.Reason {
	case engine.SixOfAKind:
		l.throw(*e.Winner, result)
	case engine.DayClosed:
		l.forfeit(1-*e.Winner, result)
	default: // the event before this one decided the game
		l.Chances = append(l.Chances, result)
	}
}

func (l *ledger) close(table *solver.Odds, ruleSet rules.Set) Review {
	for seat := range engine.Seat(len(l.Players)) {
		l.Players[seat].Accuracy = FormOf(l.Decisions, seat).Accuracy()
		l.Lessons[seat] = mainLesson(table, ruleSet, l.Costliest(seat, len(l.Decisions)))
	}
	slices.SortStableFunc(l.TurningPoints, func(a, b TurningPoint) int { return cmp.Compare(math.Abs(b.Swing), math.Abs(a.Swing)) })
	l.TurningPoints = l.TurningPoints[:min(mostTurningPoints, len(l.TurningPoints))]
	slices.SortFunc(l.TurningPoints, func(a, b TurningPoint) int { return cmp.Compare(a.Version, b.Version) })
	return l.Review
}
