package lobby

import (
	"cmp"
	"context"

	"tenthousand/app/play"
	"tenthousand/engine"
)

// Reopen undoes a game's ending, and first cancels its rematch if nothing has happened there. Play again lies where
// the scorepad's Enter was, so one tap too many after a slip would otherwise make that slip stand for good.
func (t *Tables) Reopen(ctx context.Context, id engine.GameID, move play.Move) (play.Game, error) {
	g, err := t.games.Show(ctx, id, move.By)
	if err := cmp.Or(err, g.CheckNoTournament(move.By)); err != nil {
		return g, err
	}
	if g.RematchUntouched && g.Version == move.Version && g.CheckUndo(g.Acting(move.By)) == nil {
		_, err := t.games.Do(ctx, g.Rematch, func(next play.Game) (engine.Command, error) {
			if !next.Untouched() {
				return nil, nil
			}
			return engine.Cancel{}, nil
		})
		if err != nil {
			return g, err
		}
	}
	return t.games.DoFor(ctx, id, move.By, move.Undo())
}
