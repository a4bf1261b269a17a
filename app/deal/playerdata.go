package deal

import (
	"tenthousand/app/account"
	"tenthousand/engine"
)

// PlayerData is the deals that a player has made. They outlast a deletion, since others are playing them.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.DealsMade = account.All[engine.DealID](d, `SELECT id FROM deals WHERE maker = $1 ORDER BY closes_at DESC, id`)
		},
		Merge:  account.Merging(`UPDATE deals SET maker = $2 WHERE maker = $1`, `UPDATE deal_news SET maker = $2 WHERE maker = $1`),
		Delete: []string{`UPDATE deals SET maker = '' WHERE maker = $1`, `DELETE FROM deal_news WHERE maker = $1`},
	}
}
