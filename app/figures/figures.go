// Package figures works out again, from the events, all that is derived from them.
package figures

import (
	"context"

	"tenthousand/app/club"
	"tenthousand/app/jobs"
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/rating"
	"tenthousand/app/tournament"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Rebuild makes every derived table again, in one transaction. Grades and ratings take
// long to work out, so they are only emptied, and running nodes fill them in the background.
func Rebuild(ctx context.Context, db *store.DB, progress func(done float64)) (projection.Rebuilt, error) {
	return projection.Rebuild{
		Due: play.DueAfterRebuild, Progress: progress,
		First: append(rating.ForgetAll(), odds.ForgetAccuracies()),
		Each:  rating.Tally,
		Last:  append(append(rating.ForgetFormerWeeks(), club.RecountAll()...), tournament.RecountAll()),
	}.Run(ctx, db)
}

// Correcting is the job that puts right the turns that the first release counted.
func Correcting() jobs.Kind {
	return jobs.Kind{
		Name: "turns-1", Generation: 3, Wants: projection.MayBeOvercounted,
		Run: func(_ context.Context, g projection.Game, _ []events.Record) ([]store.Statement, error) {
			return projection.CorrectTurns(g), nil
		},
	}
}

// Completing is the job that adds to a game's rows what earlier releases did not keep there.
func Completing() jobs.Kind {
	return jobs.Kind{
		Name: "rows-1", Generation: 4, Wants: projection.MayBeIncomplete,
		Run: func(_ context.Context, g projection.Game, _ []events.Record) ([]store.Statement, error) {
			return append(projection.Complete(g), club.Recount(g.ID)...), nil
		},
	}
}
