package puzzle

import (
	"context"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events/store"
)

const (
	mistakesOfAGame = 3
	mistakesKept    = 100
	// againAfter is when a mistake that was missed as a puzzle comes back.
	againAfter = 24 * time.Hour
)

// RecordMistakes returns the statements that bring a seat's worst decisions back to its player as puzzles, from a time on.
func RecordMistakes(player engine.PlayerID, seat engine.Seat, decisions []review.Decision, from time.Time) (statements []store.Statement) {
	for _, d := range (review.Review{Decisions: decisions}).Costliest(seat, len(decisions)) {
		p := Puzzle{d.Position, d.Throw, d.Tray}
		if len(statements) < mistakesOfAGame && d.Grade >= review.Mistake {
			statements = append(statements, store.SQL(`INSERT INTO mistakes (player, puzzle, made_at, due_at) VALUES ($1, $2, $3, $3) ON CONFLICT DO NOTHING`,
				string(player), string(p.ID()), from.UnixMilli()))
		}
	}
	if len(statements) == 0 {
		return nil
	}
	return append(statements, store.SQL(`DELETE FROM mistakes WHERE player = $1 AND puzzle NOT IN (
		SELECT puzzle FROM mistakes WHERE player = $1 ORDER BY made_at DESC, puzzle LIMIT $2)`, string(player), mistakesKept))
}

// Due lists a player's own mistakes that wait to be tried again, the latest first.
func (b *Book) Due(ctx context.Context, player engine.PlayerID) ([]ID, error) {
	return store.Select[ID](ctx, b.db,
		`SELECT puzzle FROM mistakes WHERE player = $1 AND NOT mended AND due_at <= $2 ORDER BY made_at DESC, puzzle`,
		player, b.now().UnixMilli())
}
