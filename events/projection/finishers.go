package projection

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Finishers is all the finished attempts on a day's board.
type Finishers struct {
	merits []int64 // in rising order
	Spread []Tally // by result points, the lowest first
}

// Tally is how many finished a day with the same result points.
type Tally struct {
	ResultPoints int `db:"result_points"`
	Players      int
}

// FinishersOf reads a day's finishers.
func FinishersOf(ctx context.Context, s *store.DB, day engine.Day) (Finishers, error) {
	merits, err := store.Select[int64](ctx, s, `SELECT merit FROM dailies o WHERE day = $1 AND merit IS NOT NULL AND `+onBoard+` ORDER BY merit`, day)
	return finishersOf(merits), err
}

func finishersOf(merits []int64) Finishers {
	f := Finishers{merits: merits}
	for _, merit := range merits {
		if points := int(merit >> pointsShift); len(f.Spread) == 0 || f.Spread[len(f.Spread)-1].ResultPoints != points {
			f.Spread = append(f.Spread, Tally{ResultPoints: points})
		}
		f.Spread[len(f.Spread)-1].Players++
	}
	return f
}

// SeenBy is the finishers as the player of a finished attempt sees it, which has their own unless a program played it.
func (f Finishers) SeenBy(a Attempt) Finishers {
	if !a.OffBoard || a.Program {
		return f
	}
	at, _ := slices.BinarySearch(f.merits, a.merit())
	return finishersOf(slices.Concat(f.merits[:at], []int64{a.merit()}, f.merits[at:]))
}

// Size is the number of attempts.
func (f Finishers) Size() int { return len(f.merits) }

// Rank is the place that a finished attempt has or would have. Players who are level share one.
func (f Finishers) Rank(a Attempt) int {
	notBetter, _ := slices.BinarySearch(f.merits, a.merit()+1)
	return 1 + len(f.merits) - notBetter
}
