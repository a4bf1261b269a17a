package projection

import (
	"context"
	"database/sql"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/store"
)

// Best is how a player does at ten turns alone. It is zero until they have a game that [CountsForBest].
type Best struct {
	Games   int           `json:"games"`
	Average int           `json:"average"`
	Score   int           `json:"best"`
	Game    engine.GameID `json:"best_game"` // of equals, the one that was begun first
}

// IsNew reports whether a game holds the best, and had another to beat.
func (b Best) IsNew(game engine.GameID) bool { return b.Game == game && b.Games > 1 }

// CountsForBest reports whether a game is a person's ten turns alone, with the server's dice, played to the end.
// One that ended early has fewer turns than the others, and so a score that cannot be compared.
func CountsForBest(s engine.State) bool {
	return s.Alone() && s.Result.Reason == engine.TurnsPlayed && s.Setup.Rules == rules.TenTurns() && s.Counts() && len(s.Counted()) == 1
}

// BestOf reads two rows, however many games a player has.
func BestOf(ctx context.Context, s *store.DB, player engine.PlayerID) (Best, error) {
	best, _, err := store.Find[Best](ctx, s, `
		SELECT t.games, (t.points + t.games / 2) / t.games AS average, COALESCE(b.score_alone, 0) AS score, COALESCE(b.game, '') AS game
		FROM totals_alone t LEFT JOIN (SELECT score_alone, game FROM player_games WHERE player = $1 AND score_alone IS NOT NULL
			ORDER BY score_alone DESC, created_at, game LIMIT 1) b ON TRUE
		WHERE t.player = $1`, player)
	return best, err
}

func scoreAlone(s engine.State) sql.NullInt64 {
	if !CountsForBest(s) {
		return sql.NullInt64{}
	}
	return sql.NullInt64{Int64: int64(s.Players[0].Score), Valid: true}
}

func addToTotalsAlone(g Game) []store.Statement {
	if !CountsForBest(g.State) {
		return nil
	}
	return []store.Statement{store.SQL(`INSERT INTO totals_alone AS t (player, games, points) VALUES ($1, 1, $2)
		ON CONFLICT (player) DO UPDATE SET games = t.games + 1, points = t.points + excluded.points`,
		string(g.Players[0].Player), g.Players[0].Score)}
}

// mergingTotalsAlone goes before the absorbed player's history is handed over, and after any repeats have been taken out of it.
var mergingTotalsAlone = []string{
	`DELETE FROM totals_alone WHERE player IN ($1, $2)`,
	`INSERT INTO totals_alone (player, games, points) SELECT CAST($2 AS TEXT), COUNT(*), SUM(score_alone) FROM player_games
		WHERE player IN ($1, $2) AND score_alone IS NOT NULL HAVING COUNT(*) > 0`,
}
