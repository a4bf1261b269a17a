package odds

import (
	"tenthousand/app/account"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// PlayerData is a player's accuracy in each game.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.AddToGames(`SELECT game AS id, accuracy FROM accuracies WHERE player = ? AND game IN (?) AND accuracy >= 0 ORDER BY reviewer`,
				func(g *account.Game, row account.Game) { g.Accuracy = row.Accuracy })
		},
		DeleteDerived: []string{
			`DELETE FROM accuracies WHERE player = $1 AND game IN (SELECT game FROM ` + projection.Histories + ` h WHERE h.player = $1)`,
		},
	}
}

// ForgetAccuracies empties them, for a rebuild.
func ForgetAccuracies() store.Statement { return store.SQL(`DELETE FROM accuracies`) }
