package odds

import (
	"context"
	"slices"
	"strconv"

	"tenthousand/app/jobs"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	chartedGames = 30
	// noChoices is stored as the accuracy of a player who made no decision.
	noChoices = -1
)

// Grading is the job that stores the accuracies of each finished game. When [review.Version]
// changes or more games become gradable, give it the next generation, to grade old games again.
func (t *Tables) Grading() jobs.Kind {
	return jobs.Kind{Name: "grade-" + strconv.Itoa(review.Version), Generation: 5, Wants: projection.Gradable, Run: t.grade}
}

// grade returns the statements that store each person's accuracy in a game that
// is [projection.Gradable]. Such a game has a preset's rules, so it waits for their table.
func (t *Tables) grade(ctx context.Context, g projection.Game, records []events.Record) ([]store.Statement, error) {
	table, err := t.AwaitPreset(ctx, g.Setup.Rules)
	if err != nil {
		return nil, err
	}
	graded, err := review.Game(events.Unwrap(records), table.Odds)
	if err != nil {
		return nil, err
	}
	statements := []store.Statement{projection.MarkGradable(g)}
	for _, seat := range g.Counted() {
		accuracy := graded.Players[seat].Accuracy
		if !graded.Players[seat].Chose() {
			accuracy = noChoices
		}
		statements = append(statements, store.SQL(
			`INSERT INTO accuracies (game, player, reviewer, accuracy) VALUES ($1, $2, $3, $4)
			ON CONFLICT (game, player, reviewer) DO UPDATE SET accuracy = $4`,
			string(g.ID), string(g.Players[seat].Player), review.Version, accuracy))
	}
	return statements, nil
}

// Accuracies returns what has been stored of a player's latest games that count, the oldest first.
func (t *Tables) Accuracies(ctx context.Context, player engine.PlayerID) ([]float64, error) {
	all, err := store.Select[float64](ctx, t.db, `
		SELECT a.accuracy
		FROM (SELECT game, created_at FROM `+projection.Histories+` h
			WHERE player = $1 AND gradable ORDER BY created_at DESC, game DESC LIMIT $2) h
		JOIN accuracies a ON a.game = h.game AND a.player = $1 AND a.reviewer = $3
		ORDER BY h.created_at, h.game`, player, chartedGames, review.Version)
	return slices.DeleteFunc(all, func(accuracy float64) bool { return accuracy == noChoices }), err
}
