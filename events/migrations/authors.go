package migrations

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

type seatName struct {
	game   string
	slot   int
	author string
}

// findAuthors gives an author to each seat's name that the first release stored: the player at whose device that seat was.
func findAuthors(ctx context.Context, tx *sql.Tx) error {
	names, err := namesWithoutAuthors(ctx, tx)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(names, 100) { // a statement for each would take seconds on PostgreSQL
		var rows []string
		var args []any
		for _, name := range some {
			args = append(args, name.game, name.slot, name.author)
			rows = append(rows, fmt.Sprintf(`($%d, CAST($%d AS INTEGER), $%d)`, len(args)-2, len(args)-1, len(args)))
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO seat_names (game, slot, author, name)
			SELECT *, '' FROM (VALUES `+strings.Join(rows, ", ")+`) AS found WHERE TRUE
			ON CONFLICT (game, slot) DO UPDATE SET author = excluded.author`, args...)
		if err != nil {
			return err
		}
	}
	return nil
}

// namesWithoutAuthors passes over a game that is damaged, which must not keep the store from opening.
func namesWithoutAuthors(ctx context.Context, tx *sql.Tx) (names []seatName, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT game, slot, (SELECT body FROM events e WHERE e.game = n.game AND e.version = 1)
		FROM seat_names n WHERE author = ''`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var name seatName
		var body []byte
		if err := rows.Scan(&name.game, &name.slot, &body); err != nil {
			return nil, err
		}
		var created struct{ Seats []struct{ Player string } }
		if err := json.Unmarshal(body, &created); err == nil && name.slot < len(created.Seats) {
			name.author = created.Seats[name.slot].Player
			names = append(names, name)
		}
	}
	return names, rows.Err()
}
