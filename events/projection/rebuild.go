package projection

import (
	"context"
	"errors"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
)

// Rebuilt says what a rebuild found.
type Rebuilt struct {
	Games   int
	Damaged []events.DamagedError // left out of the projections
}

// Rebuild empties every projection and fills it again from the events, in one transaction.
// Every finished game is then due for its jobs again.
type Rebuild struct {
	Due      func(Game) time.Time // gives each game its deadline
	Progress func(done float64)   // is told the share of the games that is done

	// These are for other derived tables: what is stored before the games, with each, and after them.
	First, Last []store.Statement
	Each        func(Game) []store.Statement
}

// Run rebuilds a store.
func (r Rebuild) Run(ctx context.Context, s *store.DB) (Rebuilt, error) {
	var result Rebuilt
	err := s.Exclusively(ctx, func(run func(...store.Statement) error) error {
		ids, err := allGames(ctx, s)
		if err != nil {
			return err
		}
		err = run(append(r.First, store.SQL(`DELETE FROM games`), store.SQL(`DELETE FROM player_games`),
			store.SQL(`DELETE FROM figures`), store.SQL(`DELETE FROM totals_alone`),
			store.SQL(`DELETE FROM dailies`), store.SQL(`DELETE FROM deal_games`))...)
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
				err = run(append(Apply(g, records, r.Due(g)), r.Each(g)...)...)
			}
			if err != nil {
				return err
			}
			result.Games++
			r.Progress(float64(i+1) / float64(len(ids)))
		}
		return run(r.Last...)
	})
	return result, err
}

func allGames(ctx context.Context, s *store.DB) ([]engine.GameID, error) {
	var ids []engine.GameID
	for after := engine.GameID(""); ; after = ids[len(ids)-1] {
		page, err := events.Games(ctx, s, after, 500)
		if len(page) == 0 {
			return ids, err
		}
		ids = append(ids, page...)
	}
}
