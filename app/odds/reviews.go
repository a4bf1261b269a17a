package odds

import (
	"tenthousand/app/memo"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// eventsReviewed bounds the reviews in memory by the length of their games.
// Stepping through a replay asks for the same one again and again.
const eventsReviewed = 100_000

// Reviews grades finished games, and remembers what it found.
type Reviews struct {
	tables *Tables
	recent *memo.Cache[projection.Head, *review.Review]
}

// NewReviews grades games by these tables.
func NewReviews(tables *Tables) *Reviews {
	return &Reviews{tables: tables, recent: memo.New[projection.Head, *review.Review](eventsReviewed)}
}

// Of reviews a finished game from all of its records.
func (r *Reviews) Of(game engine.GameID, records []events.Record, table *solver.Table) (*review.Review, error) {
	key := projection.Head{ID: game, Version: len(records)} // with real dice a game can finish twice
	return r.recent.Get(key, len(records), func() (*review.Review, error) {
		graded, err := review.Game(events.Unwrap(records), table)
		if err != nil {
			return nil, err
		}
		return &graded, nil
	})
}
