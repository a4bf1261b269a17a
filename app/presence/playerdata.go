package presence

import (
	"tenthousand/app/account"
)

// PlayerData is the tables that a player has been at.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Visits = account.All[account.Visit](d,
				`SELECT game, here_until AS until, reaction FROM presence WHERE player = $1 ORDER BY here_until DESC`)
		},
		Merge:  account.Merging(`UPDATE presence SET player = $2 WHERE player = $1 AND game NOT IN (SELECT game FROM presence WHERE player = $2)`),
		Delete: []string{`DELETE FROM presence WHERE player = $1`},
	}
}
