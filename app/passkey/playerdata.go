package passkey

import "tenthousand/app/account"

// PlayerData is a player's passkeys.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Passkeys = account.All[account.Passkey](d,
				`SELECT site, browser, system, made_at AS made, used_at AS used FROM passkeys WHERE player = $1 ORDER BY made_at DESC, id`)
		},
		Delete: []string{`DELETE FROM passkeys WHERE player = $1`, `DELETE FROM passkey_challenges WHERE player = $1`},
	}
}
