package node

import (
	"context"
	"slices"

	"tenthousand/app/internal/jobs"
	"tenthousand/app/internal/puzzle"
	"tenthousand/app/internal/rating"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// studying is the job that judges a rated game once, for its people's ratings and for their puzzles.
func (n *Node) studying() jobs.Kind {
	return jobs.Kind{Name: "study-1", Generation: 2, Wants: rating.Rated, Run: n.study}
}

func (n *Node) study(ctx context.Context, g projection.Game, records []events.Record) (statements []events.Statement, err error) {
	if !slices.ContainsFunc(records, func(r events.Record) bool { return r.Event.Type() == engine.Kept{}.Type() }) {
		return nil, nil // and no table need be solved
	}
	table, err := n.config.Odds.AwaitPreset(ctx, g.Setup.Rules)
	if err != nil {
		return nil, err
	}
	decisions, err := review.Decisions(events.Unwrap(records), table)
	for i, p := range g.Players {
		if seat := engine.Seat(i); p.Kind == engine.Person {
			statements = append(statements, n.ratings.Record(g, seat, decisions)...)
			statements = append(statements, puzzle.RecordMistakes(table, p.Player, seat, decisions, rating.PublicAt(g))...)
		}
	}
	return statements, err
}
