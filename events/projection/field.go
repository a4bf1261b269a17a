package projection

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/events"
)

// Field is all the finished attempts on a day's board.
type Field struct {
	merits []int64 // in rising order
	Spread []Tally // by result points, the lowest first
}

// Tally is how many finished a day with the same result points.
type Tally struct {
	ResultPoints int `db:"result_points"`
	Players      int
}

// FieldOf reads a day's field.
func FieldOf(ctx context.Context, s *events.Store, day engine.Day) (Field, error) {
	merits, err := events.Select[int64](ctx, s, `SELECT merit FROM dailies o WHERE day = $1 AND merit IS NOT NULL AND `+onBoard+` ORDER BY merit`, day)
	return fieldOf(merits), err
}

func fieldOf(merits []int64) Field {
	f := Field{merits: merits}
	for _, merit := range merits {
		if points := int(merit >> pointsShift); len(f.Spread) == 0 || f.Spread[len(f.Spread)-1].ResultPoints != points {
			f.Spread = append(f.Spread, Tally{ResultPoints: points})
		}
		f.Spread[len(f.Spread)-1].Players++
	}
	return f
}

// SeenBy is the field as the player of a finished attempt sees it, which is never without their own.
func (f Field) SeenBy(a Attempt) Field {
	if !a.OffBoard {
		return f
	}
	at, _ := slices.BinarySearch(f.merits, a.merit())
	return fieldOf(slices.Concat(f.merits[:at], []int64{a.merit()}, f.merits[at:]))
}

// Size is the number of attempts.
func (f Field) Size() int { return len(f.merits) }

// Rank is the place that a finished attempt has or would have. Players who are level share one.
func (f Field) Rank(a Attempt) int {
	notBetter, _ := slices.BinarySearch(f.merits, a.merit()+1)
	return 1 + len(f.merits) - notBetter
}
