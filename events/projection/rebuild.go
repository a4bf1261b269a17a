package projection

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/events"
)

// Rebuilt says what a rebuild found.
type Rebuilt struct {
	Games   int
	Damaged []events.DamagedError // left out of the projections
}

// Rebuild empties every projection and fills it again from the events, in one
// transaction. A computer that is to move falls due at once. Progress is told
// the share of the games that is done.
func Rebuild(ctx context.Context, s *events.Store, progress func(done float64)) (Rebuilt, error) {
	var result Rebuilt
	err := s.Exclusively(ctx, func(run func(...events.Statement) error) error {
		ids, err := allGames(ctx, s)
		if err != nil {
			return err
		}
		err = run(events.SQL(`DELETE FROM games`), events.SQL(`DELETE FROM player_games`),
			events.SQL(`DELETE FROM figures`), events.SQL(`DELETE FROM dailies`))
		if err != nil {
			return err
		}
		for i, id := range ids {
			statements, err := project(ctx, s, id)
			if damaged, ok := errors.AsType[events.DamagedError](err); ok {
				result.Damaged = append(result.Damaged, damaged)
				continue
			}
			if err == nil {
				err = run(statements...)
			}
			if err != nil {
				return err
			}
			result.Games++
			progress(float64(i+1) / float64(len(ids)))
		}
		return nil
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

func project(ctx context.Context, s *events.Store, id engine.GameID) ([]events.Statement, error) {
	records, err := s.Read(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	g, err := Game{ID: id}.After(records...)
	if err != nil {
		return nil, err
	}
	return Apply(g, records, g.Due(0)), nil
}
