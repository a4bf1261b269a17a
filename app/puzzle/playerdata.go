package puzzle

import (
	"tenthousand/app/account"
)

// PlayerData is a player's progress, answers and mistakes.
func PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Puzzles = account.One[account.Puzzles](d,
				`SELECT skill, answered, solved, run_score AS run, best_run AS best FROM puzzlers WHERE player = $1`)
			d.Answers = account.All[account.Answer](d,
				`SELECT puzzle, kept, banked, answered_at AS answered FROM puzzle_answers WHERE player = $1 ORDER BY answered_at DESC`)
			d.Mistakes = account.All[account.Mistake](d,
				`SELECT puzzle, made_at AS made, mended FROM mistakes WHERE player = $1 ORDER BY made_at DESC`)
		},
		Delete:        []string{`DELETE FROM puzzle_answers WHERE player = $1`, `DELETE FROM puzzlers WHERE player = $1`},
		DeleteDerived: []string{`DELETE FROM mistakes WHERE player = $1`},
	}
}
