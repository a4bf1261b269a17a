package moderation

import (
	"tenthousand/app/account"
)

// PlayerData is the reports by and about a player, and the record of measures, which holds no name and so outlasts them.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Reports = account.All[account.Report](d, `SELECT player AS about, name, reported_at AS reported FROM reports
				WHERE reporter = $1 OR player = $1 ORDER BY reported_at DESC`)
			d.Measures = account.All[account.Measure](d, `SELECT measure, taken_at AS taken FROM measures WHERE player = $1 ORDER BY taken_at DESC`)
		},
		Merge: account.Merging(
			`UPDATE reports SET player = $2 WHERE player = $1 AND reporter <> $2 AND reporter NOT IN (SELECT reporter FROM reports WHERE player = $2)`,
			`UPDATE reports SET reporter = $2 WHERE reporter = $1 AND player <> $2 AND player NOT IN (SELECT player FROM reports WHERE reporter = $2)`,
			`UPDATE measures SET player = $2 WHERE player = $1`,
		),
		Delete:     []string{`DELETE FROM reports WHERE player = $1 OR reporter = $1`},
		ResetNames: []string{dropReports},
	}
}
