package rating

import (
	"tenthousand/app/account"
	"tenthousand/app/player"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// PlayerData is a player's rating, and their form and result points in each game.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.AddToGames(`SELECT game AS id, points FROM result_points WHERE player = ? AND game IN (?)`,
				func(g *account.Game, row account.Game) { g.Points = row.Points })
			d.AddToGames(`SELECT game AS id, loss, decisions FROM rated_games WHERE player = ? AND game IN (?)`,
				func(g *account.Game, row account.Game) { g.Loss, g.Decisions = row.Loss, row.Decisions })
		},
		DeleteDerived: []string{
			`DELETE FROM result_points WHERE player = $1 AND game IN (SELECT game FROM ` + projection.Histories + ` h WHERE h.player = $1)`,
			`DELETE FROM week_totals WHERE player = $1`,
			`DELETE FROM rated_games WHERE player = $1`,
			`DELETE FROM ratings WHERE player = $1`,
		},
	}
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
