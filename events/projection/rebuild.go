package projection

import (
	"context"
	"errors"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
)

// Rebuilt says what a rebuild found.
type Rebuilt struct {
	Games   int
	Damaged []events.DamagedError // left out of the projections
}

// RebuildWith empties every projection and fills it again from the events, in one
// transaction. Due gives each game its deadline. Progress is told
// the share of the games that is done.
func RebuildWith(ctx context.Context, s *events.Store, due func(Game) time.Time, progress func(done float64)) (Rebuilt, error) {
	var result Rebuilt
	err := s.Exclusively(ctx, func(run func(...events.Statement) error) error {
		ids, err := allGames(ctx, s)
		if err != nil {
			return err
		}
		followedUp, err := keepFollowedUp(ctx, s)
		if err != nil {
			return err
		}
		err = run(events.SQL(`DELETE FROM games`), events.SQL(`DELETE FROM player_games`),
			events.SQL(`DELETE FROM figures`), events.SQL(`DELETE FROM dailies`))
		if err != nil {
			return err
		}
		for i, id := range ids {
			g, records, err := Read(ctx, s, id)
			// A game that needs a later release is whole, and must not be left out.
			if damaged, ok := errors.AsType[events.DamagedError](err); ok && !errors.Is(err, events.ErrUnknownRule) {
				result.Damaged = append(result.Damaged, damaged)
				continue
			}
			if err == nil {
				err = run(Apply(g, records, due(g))...)
			}
			if err != nil {
				return err
			}
			result.Games++
			progress(float64(i+1) / float64(len(ids)))
		}
		return run(followedUp...)
	})
	return result, err
}

func allGames(ctx context.Context, s *events.Store) ([]engine.GameID, error) {
	var ids []engine.GameID
	for after := engine.GameID(""); ; after = ids[len(ids)-1] {
		page, err := s.Games(ctx, after, 500)
		if len(page) == 0 {
			return ids, err
		}
		ids = append(ids, page...)
	}
}

// keepFollowedUp returns the statements that restore the one column that no event holds.
func keepFollowedUp(ctx context.Context, s *events.Store) ([]events.Statement, error) {
	marks, err := events.Select[FollowUp](ctx, s, `SELECT id, followed_up FROM games WHERE status = 'finished' AND followed_up > 0`)
	statements := make([]events.Statement, len(marks))
	for i, m := range marks {
		statements[i] = FollowedUp(m.Game, m.Generation)
	}
	return statements, err
}
