package node

import (
	"context"

	"tenthousand/app/jobs"
	"tenthousand/app/odds/solved"
	"tenthousand/app/puzzle"
	"tenthousand/app/rating"
	"tenthousand/engine/review"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// studying is the job that judges a rated game once, for its people's ratings and for their puzzles.
func studying(ratings *rating.Ratings) jobs.Kind {
	return jobs.Kind{
		Name: "study-1", Generation: 2, Wants: rating.Rated,
		Run: func(_ context.Context, g projection.Game, records []events.Record) ([]store.Statement, error) {
			return study(ratings, g, records)
		},
	}
}

func study(ratings *rating.Ratings, g projection.Game, records []events.Record) (statements []store.Statement, err error) {
	table := solved.Standard()
	decisions, err := review.Decisions(events.Unwrap(records), table)
	for _, seat := range g.Counted() {
		statements = append(statements, ratings.Record(g, seat, decisions)...)
		statements = append(statements, puzzle.RecordMistakes(g.Players[seat].Player, seat, decisions, rating.PublicAt(g))...)
	}
	return statements, err
}
