// Package projection keeps the tables that are derived from events: lists of
// games, due times, players' figures, and the boards of the Daily and of deals. They change
// in the same transaction as the events, and can be rebuilt from them.
package projection

import (
	"context"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	"tenthousand/events/store"
)

// Game is a game's state together with the times of its events.
type Game struct {
	ID engine.GameID
	engine.State
	CreatedAt, UpdatedAt time.Time
	// Since is when the mover was last given something to decide.
	Since time.Time
}

// After returns the game with more of its records applied.
func (g Game) After(records ...events.Record) (Game, error) {
	for _, r := range records {
		next, err := engine.Fold(g.State, r.Event)
		if err != nil {
			return g, events.DamagedError{Game: g.ID, Cause: err}
		}
		if g.Version == 0 {
			g.CreatedAt = r.At
		}
		if !g.KeepsClock(r.Event) {
			g.Since = r.At
		}
		g.State, g.UpdatedAt = next, r.At
	}
	return g, nil
}

// Gradable reports whether a game is won, counts, and has a review by exact odds. No estimate is ever stored.
func Gradable(s engine.State) bool {
	return s.Result.Winner != nil && s.Counts() && review.Check(s) == nil && solver.GameOf(s).CheckExact() == nil
}

// Read folds a game from the store, past every cache.
func Read(ctx context.Context, s *store.DB, id engine.GameID) (Game, []events.Record, error) {
	records, err := events.Read(ctx, s, id, 0)
	if err != nil {
		return Game{}, nil, err
	}
	g, err := Fold(ctx, s, id, records)
	return g, records, err
}

// Fold is a game as its first records leave it, with its players as they are now.
func Fold(ctx context.Context, s *store.DB, id engine.GameID, records []events.Record) (Game, error) {
	g, err := Game{ID: id}.After(records...)
	if err != nil {
		return g, err
	}
	return g.AsMerged(ctx, s)
}

// Apply returns the statements that bring every projection up to g, whose
// latest events are fresh. Due is when the runner should next look at it.
func Apply(g Game, fresh []events.Record, due time.Time) []store.Statement {
	if OnlyMoves(fresh) {
		return []store.Statement{advanceGame(g, due)}
	}
	statements := append([]store.Statement{saveGame(g, due)}, saveHistories(g)...)
	if g.Setup.IsEntry() && fresh[0].Version == 1 && !g.Repeat {
		statements = append(statements, beginEntry(g))
	}
	// Only real dice and a tournament's tables can finish twice, and they count in none of these.
	statements = append(append(statements, addFigures(g)...), addToTotalsAlone(g)...)
	if g.Result.HasResult() && g.Setup.IsEntry() {
		statements = append(statements, finishEntry(g))
	}
	return statements
}

// OnlyMoves picks out the common case, in which nobody came, went, won or turned out to be a program.
func OnlyMoves(records []events.Record) bool {
	for _, r := range records {
		switch r.Event.(type) {
		case engine.TookOver, engine.Rolled, engine.Kept, engine.Entered, engine.Corrected,
			engine.Banked, engine.Busted, engine.Penalised, engine.Wiped, engine.TimedOut:
			if engine.MarksProgram(r.Event) {
				return false
			}
		default:
			return false
		}
	}
	return true
}
