package odds

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/projection"
)

// Accuracies is [Tables.Accuracies] for a program that runs no jobs: it first
// grades those of the games whose tables are solved.
//
// Deprecated: a node grades each game as it ends. Use [Tables.Accuracies].
func (r *Reviews) Accuracies(ctx context.Context, player engine.PlayerID) ([]float64, error) {
	t := r.tables
	games, err := projection.History{Player: player, Gradable: true, Limit: chartedGames}.Games(ctx, t.store)
	if err != nil {
		return nil, err
	}
	for _, listed := range games {
		if table, _ := t.Peek(ctx, listed.Rules); table == nil {
			continue
		}
		// A game that cannot be graded or stored is left out.
		if g, records, err := projection.Read(ctx, t.store, listed.ID); err == nil {
			if statements, err := t.grade(ctx, g, records); err == nil {
				_ = t.store.Write(statements...)
			}
		}
	}
	return t.Accuracies(ctx, player)
}
