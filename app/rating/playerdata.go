package rating

import (
	"slices"

	"tenthousand/app/account"
	"tenthousand/app/player"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// PlayerData is a player's rating, and their form and result points in each game.
func (r *Ratings) PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.AddToGames(`SELECT game AS id, points FROM result_points WHERE player = ? AND game IN (?)`,
				func(g *account.Game, row account.Game) { g.Points = row.Points })
			d.AddToGames(`SELECT game AS id, loss, decisions FROM rated_games WHERE player = ? AND game IN (?)`,
				func(g *account.Game, row account.Game) { g.Loss, g.Decisions = row.Loss, row.Decisions })
		},
		Merge: r.merge,
		DeleteDerived: []string{
			`DELETE FROM result_points WHERE player = $1 AND game IN (SELECT game FROM ` + projection.Histories + ` h WHERE h.player = $1)`,
			`DELETE FROM week_totals WHERE player = $1`,
			`DELETE FROM rated_games WHERE player = $1`,
			`DELETE FROM ratings WHERE player = $1`,
		},
	}
}

// merge leaves the heir's public rating to a job, which works it out from the games of both.
func (r *Ratings) merge(m account.Merger) []store.Statement {
	const both = `player IN ($1, $2) AND game = $3`
	return slices.Concat(
		m.Uncounting(`UPDATE week_totals AS t SET points = t.points - g.points
			FROM (SELECT player, week, points FROM result_points WHERE `+both+`) g WHERE t.player = g.player AND t.week = g.week`),
		m.Uncounting(`DELETE FROM result_points WHERE `+both),
		m.Uncounting(`DELETE FROM rated_games WHERE `+both),
		m.SQL(
			`DELETE FROM week_totals WHERE player IN ($1, $2) AND points = 0`,
			`INSERT INTO week_totals AS t (player, week, points) SELECT CAST($2 AS TEXT), week, points FROM week_totals WHERE player = $1
				ON CONFLICT (player, week) DO UPDATE SET points = t.points + excluded.points`,
			`UPDATE result_points SET player = $2 WHERE player = $1 AND game IN (SELECT game FROM `+projection.Histories+` h WHERE h.player = $1)`,
			`UPDATE rated_games SET player = $2 WHERE player = $1`,
			`DELETE FROM ratings WHERE player IN ($1, $2)`),
		[]store.Statement{r.publish.AddSelected(
			`SELECT game FROM rated_games WHERE player = $3 AND public_at <= $2 ORDER BY ended_at DESC LIMIT 1`, m.Heir)})
}

// ForgetAll empties the ratings and the weeks, for a rebuild.
func ForgetAll() []store.Statement {
	return []store.Statement{
		store.SQL(`DELETE FROM result_points`), store.SQL(`DELETE FROM week_totals`),
		store.SQL(`DELETE FROM rated_games`), store.SQL(`DELETE FROM ratings`),
	}
}

// ForgetFormerWeeks erases what [Tally] has stored about deleted players.
func ForgetFormerWeeks() []store.Statement {
	const former = ` WHERE player IN (` + player.AllFormer + `)`
	return []store.Statement{store.SQL(`DELETE FROM result_points` + former), store.SQL(`DELETE FROM week_totals` + former)}
}
