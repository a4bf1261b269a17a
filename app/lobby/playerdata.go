package lobby

import (
	"tenthousand/app/account"
	"tenthousand/engine"
	"tenthousand/events/projection"
)

// PlayerData is a player's requests for seats and to keep score, challenges, open tables and place in the queue.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.SeatRequests = account.All[engine.GameID](d, `SELECT game FROM seat_requests WHERE player = $1 ORDER BY asked_at DESC`)
			d.Scorekeeping = account.All[engine.GameID](d, `SELECT game FROM keepers WHERE player = $1 ORDER BY asked_at DESC`)
		},
		Merge: account.Merging(
			`DELETE FROM challenges WHERE (challenger IN ($1, $2) OR challenged IN ($1, $2))
				AND NOT EXISTS (SELECT 1 FROM `+projection.Games+` g WHERE g.id = challenges.game AND g.status = 'waiting')`,
			`UPDATE challenges SET challenger = $2 WHERE challenger = $1 AND challenged <> $2
				AND challenged NOT IN (SELECT challenged FROM challenges WHERE challenger = $2)`,
			`UPDATE challenges SET challenged = $2 WHERE challenged = $1 AND challenger <> $2
				AND challenger NOT IN (SELECT challenger FROM challenges WHERE challenged = $2)`,
			// Nobody asks for a seat at a table where they have one.
			`DELETE FROM seat_requests WHERE player IN ($1, $2)
				AND EXISTS (SELECT 1 FROM `+projection.Histories+` h WHERE h.game = seat_requests.game AND h.player IN ($1, $2))`,
			`UPDATE seat_requests SET player = $2 WHERE player = $1 AND game NOT IN (SELECT game FROM seat_requests WHERE player = $2)`,
			`DELETE FROM keepers WHERE player = $2 AND game IN (SELECT game FROM keepers WHERE player = $1 AND agreed)`,
			`UPDATE keepers SET player = $2 WHERE player = $1 AND game NOT IN (SELECT game FROM keepers WHERE player = $2)`,
			`DELETE FROM seekers WHERE player IN ($1, $2)
				AND EXISTS (SELECT 1 FROM `+projection.Games+` g WHERE g.id = seekers.game AND g.status = 'finished')`,
			`UPDATE seekers SET player = $2 WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM seekers WHERE player = $2)`,
			`UPDATE public_tables SET host = $2 WHERE host = $1`,
		),
		Delete: []string{
			`DELETE FROM challenges WHERE challenger = $1 OR challenged = $1`,
			`DELETE FROM seat_requests WHERE player = $1`,
			`DELETE FROM keepers WHERE player = $1`,
			`DELETE FROM seekers WHERE player = $1`,
			unlistHost,
		},
	}
}
