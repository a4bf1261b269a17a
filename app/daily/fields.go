// Package daily places attempts at the Daily among the others of their day.
package daily

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// Reading a field takes time in proportion to its size, and so does the number
// who ask for it. A crowded one is therefore held for a moment, in which a rank hardly moves.
const (
	crowded  = 200
	heldFor  = 5 * time.Second
	daysHeld = 8
)

// Fields are those of a store's days.
type Fields struct {
	store *events.Store
	now   func() time.Time
	held  *lru.Cache[engine.Day, heldField]
}

type heldField struct {
	projection.Field
	until time.Time
}

// New returns the fields of a store.
func New(store *events.Store, now func() time.Time) *Fields {
	held, _ := lru.New[engine.Day, heldField](daysHeld) // it fails only on a size below 1
	return &Fields{store, now, held}
}

// Of returns a day's field.
func (f *Fields) Of(ctx context.Context, day engine.Day) (projection.Field, error) {
	now := f.now()
	if held, ok := f.held.Get(day); ok && now.Before(held.until) {
		return held.Field, nil
	}
	field, err := projection.FieldOf(ctx, f.store, day)
	if field.Size() >= crowded {
		f.held.Add(day, heldField{field, now.Add(heldFor)})
	}
	return field, err
}
