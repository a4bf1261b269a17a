package projection

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// figures returns the statements that give the heir the totals of both players, without the games that no longer count.
func (m *Merger) figures(ctx context.Context, s *store.DB) ([]store.Statement, error) {
	both, err := store.Select[Figures](ctx, s, `SELECT preset, opponent, MAX(best_turn) AS best_turn FROM figures
		WHERE player IN ($1, $2) GROUP BY preset, opponent`, m.Absorbed, m.Heir)
	if err != nil {
		return nil, err
	}
	heir := string(m.Heir)
	statements := m.SQL(`INSERT INTO figures AS f (player, ` + figureColumns + `)
		SELECT CAST($2 AS TEXT), ` + figureColumns + ` FROM figures WHERE player = $1 ` + addingFigures)
	for _, f := range m.withdrawn {
		statements = append(statements, store.SQL(`UPDATE figures SET games = games - 1, wins = wins - $4, result_points = result_points - $5,
			turns = turns - $6, busts = busts - $7, banked = banked - $8 WHERE player = $1 AND preset = $2 AND opponent = $3`,
			heir, f.Preset, string(f.Opponent), f.Wins, f.ResultPoints, f.Turns, f.Busts, f.Banked))
	}
	for _, total := range both {
		heldRecord := func(f Figures) bool { return f.sameKind(total) && f.BestTurn >= max(total.BestTurn, 1) }
		if !slices.ContainsFunc(m.withdrawn, heldRecord) {
			continue
		}
		best, err := m.nextBestTurn(ctx, s, total)
		if err != nil {
			return nil, err
		}
		statements = append(statements, store.SQL(`UPDATE figures SET best_turn = $4 WHERE player = $1 AND preset = $2 AND opponent = $3`,
			heir, total.Preset, string(total.Opponent), best))
	}
	return append(statements,
		store.SQL(`DELETE FROM figures WHERE player = $1 OR player = $2 AND games = 0`, string(m.Absorbed), heir)), nil
}

// nextBestTurn reads all the games of one kind that still count. A record is the one figure that cannot be subtracted.
func (m *Merger) nextBestTurn(ctx context.Context, s *store.DB, kind Figures) (best int, err error) {
	games, err := store.Select[engine.GameID](ctx, s, `SELECT game FROM player_games
		WHERE player IN ($1, $2) AND opponent = $3 AND result IN ('won', 'lost')`, m.Absorbed, m.Heir, kind.Opponent)
	if err != nil {
		return 0, err
	}
	for _, id := range games {
		if slices.Contains(m.Uncounted, id) {
			continue
		}
		g, _, err := Read(ctx, s, id)
		if err := unlessDamaged(err); err != nil {
			return 0, err
		}
		theirs := slices.DeleteFunc(g.Counted(), func(seat engine.Seat) bool { return !g.Holds(m.Absorbed, seat) && !g.Holds(m.Heir, seat) })
		for _, f := range figuresIn(g.State, theirs) {
			if f.sameKind(kind) {
				best = max(best, f.BestTurn)
			}
		}
	}
	return best, nil
}

func (f Figures) sameKind(other Figures) bool {
	return f.Preset == other.Preset && f.Opponent == other.Opponent
}
