package lobby

import (
	"tenthousand/app/account"
	"tenthousand/engine"
)

// PlayerData is a player's requests for seats and to keep score, challenges, open tables and place in the queue.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.SeatRequests = account.All[engine.GameID](d, `SELECT game FROM seat_requests WHERE player = $1 ORDER BY asked_at DESC`)
			d.Scorekeeping = account.All[engine.GameID](d, `SELECT game FROM keepers WHERE player = $1 ORDER BY asked_at DESC`)
		},
		Delete: []string{
			`DELETE FROM challenges WHERE challenger = $1 OR challenged = $1`,
			`DELETE FROM seat_requests WHERE player = $1`,
			`DELETE FROM keepers WHERE player = $1`,
			`DELETE FROM seekers WHERE player = $1`,
			unlistHost,
		},
	}
}
