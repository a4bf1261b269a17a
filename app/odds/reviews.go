package odds

import (
	"context"
	"slices"

	"tenthousand/app/internal/memo"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	"tenthousand/events/projection"
)

const (
	// eventsReviewed bounds the reviews in memory by the length of their games. Stepping through a replay asks for the same one again and again.
	eventsReviewed = 100_000
	chartedGames   = 30
	// gradedPerVisit bounds the work of one page. Older games are caught up with on later visits.
	gradedPerVisit = 10
)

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

// noChoices is stored as the accuracy of a player who made no decision.
const noChoices = -1

// Accuracies returns a player's accuracy in their latest games that count, the
// oldest first. A game whose table is not solved yet is left out for now.
func (r *Reviews) Accuracies(ctx context.Context, player engine.PlayerID) ([]float64, error) {
	store := r.tables.store
	games, err := projection.History{Player: player, Gradable: true, Limit: chartedGames}.Games(ctx, store)
	if err != nil {
		return nil, err
	}
	ids := make([]engine.GameID, len(games))
	for i, g := range games {
		ids[i] = g.ID
	}
	known, err := events.SelectIn[accuracy](ctx, store, `SELECT game, player, reviewer, accuracy FROM accuracies WHERE game IN (?)`, ids)
	if err != nil {
		return nil, err
	}
	var all []float64
	var fresh []events.Statement
	for _, g := range games {
		a := accuracy{Game: g.ID, Player: player, Reviewer: review.Version}
		if i := slices.IndexFunc(known, a.sameKey); i >= 0 {
			all = append(all, known[i].Accuracy)
		} else if len(fresh) < gradedPerVisit && r.grade(ctx, g, &a) {
			all, fresh = append(all, a.Accuracy), append(fresh, a.save())
		}
	}
	if len(fresh) > 0 {
		_ = store.Write(fresh...) // what is not saved is graded again
	}
	slices.Reverse(all)
	return slices.DeleteFunc(all, func(accuracy float64) bool { return accuracy == noChoices }), nil
}

// grade fills in an accuracy, and reports whether it could.
func (r *Reviews) grade(ctx context.Context, g projection.Listing, a *accuracy) bool {
	table, _ := r.tables.Peek(ctx, g.Rules)
	if table == nil {
		return false
	}
	records, err := r.tables.store.Read(ctx, g.ID, 0)
	if err != nil {
		return false
	}
	graded, err := r.Of(g.ID, records, table)
	if err != nil {
		return false
	}
	seat := slices.IndexFunc(g.Seats, func(s projection.SeatSummary) bool { return s.Player == a.Player })
	if a.Accuracy = graded.Players[seat].Accuracy; !graded.Players[seat].Chose() {
		a.Accuracy = noChoices
	}
	return true
}

type accuracy struct {
	Game     engine.GameID
	Player   engine.PlayerID
	Reviewer int
	Accuracy float64
}

func (a accuracy) sameKey(b accuracy) bool {
	return a.Game == b.Game && a.Player == b.Player && a.Reviewer == b.Reviewer
}

func (a accuracy) save() events.Statement {
	return events.SQL(`INSERT INTO accuracies (game, player, reviewer, accuracy) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		string(a.Game), string(a.Player), a.Reviewer, a.Accuracy)
}
