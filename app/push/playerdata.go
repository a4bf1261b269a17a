package push

import (
	"tenthousand/app/account"
	"tenthousand/app/player"
	"tenthousand/events/store"
)

// PlayerData is a player's subscriptions.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Alerts = account.All[account.Alert](d,
				`SELECT endpoint, language, added_at AS added FROM push_subscriptions WHERE player = $1 ORDER BY added_at DESC`)
		},
		// The absorbed player's other devices are signed out, and must hear no more.
		Merge: func(m account.Merger) []store.Statement {
			return []store.Statement{store.SQL(`UPDATE push_subscriptions SET player = $3, device = $4 WHERE player = $1 AND device = $2`,
				string(m.Absorbed), m.Device, string(m.Heir), m.NewDevice)}
		},
		Delete: []string{
			`DELETE FROM alerts WHERE subscription IN (SELECT id FROM push_subscriptions WHERE player = $1)`,
			`DELETE FROM push_subscriptions WHERE player = $1`,
		},
	}
}

// SignedOut is the statement that ends the subscriptions of devices that are being signed out.
func SignedOut(s player.SignOut) store.Statement {
	return store.SQL(`DELETE FROM push_subscriptions WHERE player = $1 AND (device <> $2) = $3`, string(s.Player), s.Device, s.Others)
}
