package odds

import (
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// eventsReviewed bounds the reviews in memory by the length of their games.
// Stepping through a replay asks for the same one again and again.
const eventsReviewed = 100_000

// reviewed has a version, since with real dice a game can finish twice, and keeps an estimate from standing in for exact odds.
type reviewed struct {
	projection.Head
	exact bool
}

// Review grades a finished game from all of its records, and remembers what it found.
func (t *Tables) Review(game engine.GameID, records []events.Record, odds *solver.Odds) (*review.Review, error) {
	key := reviewed{projection.Head{ID: game, Version: len(records)}, odds.Exact()}
	return t.reviews.Get(key, len(records), func() (*review.Review, error) {
		graded, err := review.Game(events.Unwrap(records), odds)
		if err != nil {
			return nil, err
		}
		return &graded, nil
	})
}
