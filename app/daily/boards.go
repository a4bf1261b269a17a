// Package daily places attempts at the Daily among the others of their day.
package daily

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Reading a finishers takes time in proportion to its size, and so does the number
// who ask for it. A crowded one is therefore held for a moment, in which a rank hardly moves.
const (
	crowded  = 200
	heldFor  = 5 * time.Second
	daysHeld = 8
)

// Boards are those of a store's days.
type Boards struct {
	db   *store.DB
	now  func() time.Time
	held *lru.Cache[engine.Day, heldField]
}

type heldField struct {
	projection.Finishers
	until time.Time
}

// New returns the boards of a store.
func New(db *store.DB, now func() time.Time) *Boards {
	held, _ := lru.New[engine.Day, heldField](daysHeld) // it fails only on a size below 1
	return &Boards{db, now, held}
}

// Of returns a day's finishers.
func (f *Boards) Of(ctx context.Context, day engine.Day) (projection.Finishers, error) {
	now := f.now()
	if held, ok := f.held.Get(day); ok && now.Before(held.until) {
		return held.Finishers, nil
	}
	finishers, err := projection.FinishersOf(ctx, f.db, day)
	if finishers.Size() >= crowded {
		f.held.Add(day, heldField{finishers, now.Add(heldFor)})
	}
	return finishers, err
}
