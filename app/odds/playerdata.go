package odds

import (
	"tenthousand/app/account"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// accuraciesOf finds those of player $1 by their games, since the table's key begins with the game.
const accuraciesOf = `player = $1 AND game IN (SELECT game FROM ` + projection.Histories + ` h WHERE h.player = $1)`

// PlayerData is a player's accuracy in each game.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.AddToGames(`SELECT game AS id, accuracy FROM accuracies WHERE player = ? AND game IN (?) AND accuracy >= 0 ORDER BY reviewer`,
				func(g *account.Game, row account.Game) { g.Accuracy = row.Accuracy })
		},
		Merge: func(m account.Merger) []store.Statement {
			return append(m.Uncounting(`DELETE FROM accuracies WHERE player IN ($1, $2) AND game = $3`),
				m.SQL(`UPDATE accuracies SET player = $2 WHERE `+accuraciesOf)...)
		},
		DeleteDerived: []string{`DELETE FROM accuracies WHERE ` + accuraciesOf},
	}
}

// ForgetAccuracies empties them, for a rebuild.
func ForgetAccuracies() store.Statement { return store.SQL(`DELETE FROM accuracies`) }
