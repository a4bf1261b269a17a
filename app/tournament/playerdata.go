package tournament

import (
	"tenthousand/app/account"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// TypedNames is written in place of a table's name. It has every name of a tournament or an entrant.
const TypedNames = `(SELECT id AS tournament, author, name, created_at AS typed_at FROM tournaments
	UNION ALL SELECT tournament, author, name, entered_at FROM entrants)`

// reconsider comes first in a change to what tournaments have of player $1. It locks them, has every
// node read them again, and makes a command that was decided before it, such as a round's draw, look again.
const reconsider = `UPDATE tournaments SET revision = revision + 1, decisions = decisions + 1 WHERE id IN (` + naming + `)`

// Reconsider goes with a change to what a player may do or be called, such as a ban. It follows a lock on the player.
func Reconsider(id engine.PlayerID) store.Statement { return store.SQL(reconsider, string(id)) }

var eraseNames = []string{`UPDATE tournaments SET name = '' WHERE author = $1`, `UPDATE entrants SET name = '' WHERE author = $1`}

// unbegun holds for an entrant whose tournament has had no round, and who can therefore go without a trace.
const unbegun = `NOT EXISTS (SELECT 1 FROM tournament_rounds r WHERE r.tournament = entrants.tournament)`

// PlayerData is the tournaments that a player is in or runs, and the names that they have typed for them.
func PlayerData() account.Part {
	return account.Part{
		Download:   download,
		Merge:      account.Merging(merger...),
		ResetNames: append([]string{reconsider}, eraseNames...),
		Delete: append([]string{
			reconsider,
			`DELETE FROM entrants WHERE player = $1 AND ` + unbegun,
			`UPDATE entrants SET withdrawn = TRUE, name = '' WHERE player = $1`,
			`UPDATE entrants SET claimant = '' WHERE ` + claims,
			`UPDATE tournaments SET entry_open = FALSE WHERE id IN (SELECT tournament FROM organisers WHERE player = $1)
				AND NOT EXISTS (SELECT 1 FROM organisers o WHERE o.tournament = tournaments.id AND o.player <> $1)`,
			`DELETE FROM organisers WHERE player = $1`,
			`DELETE FROM card_holders WHERE player = $1`,
		}, eraseNames...),
	}
}

func download(d *account.Download) {
	d.Entries = account.All[account.Entry](d, `
		SELECT tournament, name AS called, withdrawn, FALSE AS claimed, entered_at AS entered FROM entrants WHERE player = $1
		UNION ALL SELECT tournament, name, withdrawn, TRUE, entered_at FROM entrants WHERE `+claims+` ORDER BY entered, tournament`)
	d.Organising = account.All[ID](d, `SELECT tournament FROM organisers WHERE player = $1 ORDER BY tournament`)
	d.Cards = account.All[account.Card](d,
		`SELECT tournament, round, number FROM card_holders WHERE player = $1 ORDER BY tournament, round, number`)
	d.Names = append(d.Names, account.All[account.TypedName](d, `
		SELECT 'entrant' AS kind, tournament AS place, name FROM entrants WHERE author = $1 AND name <> ''
		UNION SELECT 'tournament', id, name FROM tournaments WHERE author = $1 AND name <> ''`)...)
}

// precedence orders two entries of one person: first the one that is at a table, then the one with a listed name, then the earlier.
func precedence(e string) string {
	return `(NOT EXISTS (SELECT 1 FROM tournament_tables t JOIN ` + projection.Histories + ` h ON h.game = t.game
		WHERE t.tournament = ` + e + `.tournament AND h.player = ` + e + `.player AND h.result = 'unfinished'),
		` + e + `.name = '', ` + e + `.number)`
}

// merger hands on to player $2 what $1 has. Where both have entered, one entry plays on, and the other is withdrawn with its scores.
var merger = []string{
	reconsider + ` OR id IN (SELECT tournament FROM entrants WHERE player = $2)`,
	`UPDATE entrants SET withdrawn = TRUE WHERE player IN ($1, $2) AND EXISTS (SELECT 1 FROM entrants o
		WHERE o.tournament = entrants.tournament AND o.player IN ($1, $2) AND NOT o.withdrawn
			AND ` + precedence("o") + ` < ` + precedence("entrants") + `)`,
	`DELETE FROM entrants WHERE player IN ($1, $2) AND withdrawn AND ` + unbegun,
	`UPDATE entrants SET player = $2 WHERE player = $1`,
	`UPDATE entrants SET author = $2 WHERE author = $1`,
	`UPDATE tournaments SET author = $2 WHERE author = $1`,
	// A player claims one name in a tournament at a time.
	`UPDATE entrants SET claimant = $2 WHERE ` + claims + `
		AND tournament NOT IN (SELECT tournament FROM entrants WHERE claimant = $2 AND claimant <> '')`,
	`DELETE FROM organisers WHERE player IN ($1, $2) AND EXISTS (SELECT 1 FROM organisers o
		WHERE o.tournament = organisers.tournament AND o.player IN ($1, $2) AND o.number < organisers.number)`,
	`UPDATE organisers SET player = $2 WHERE player = $1`,
	`UPDATE card_holders SET player = $2
		WHERE player = $1 AND (tournament, round, number) NOT IN (SELECT tournament, round, number FROM card_holders WHERE player = $2)`,
}
