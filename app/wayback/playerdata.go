package wayback

import "tenthousand/app/account"

// PlayerData is the note that a player has been offered a way back.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Offered = account.One[account.Moment](d, `SELECT seen_at FROM way_back_offers WHERE player = $1`)
		},
		Delete: []string{`DELETE FROM way_back_offers WHERE player = $1`},
	}
}
