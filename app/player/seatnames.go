package player

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// SeatNames is written in place of a table's name. It has the names of people at others' devices.
const SeatNames = `(SELECT game, name, author, stands_for FROM seat_names)`

// GamesNaming selects the games with a seat that player $1 has named, or has sat in at another's device.
const GamesNaming = `SELECT game FROM seat_names WHERE author = $1
	UNION SELECT game FROM seat_names WHERE stands_for = $1 AND stands_for <> ''`

// NameSeat is the statement by which a player names a person at their device. It goes after [Naming].
func NameSeat(author engine.PlayerID, game engine.GameID, slot int, name string) store.Statement {
	return store.SQL(`INSERT INTO seat_names (game, slot, name, author) VALUES ($1, $2, $3, $4)
		ON CONFLICT (game, slot) DO UPDATE SET name = $3, author = $4, stands_for = ''`, string(game), slot, name, string(author))
}

// NameSeats names the seats that a query selects. Its columns are the game, the slot, the name, its author,
// and the player who sat there or "". It must end in a WHERE clause.
func NameSeats(query string, args ...any) store.Statement {
	return store.SQL(`INSERT INTO seat_names (game, slot, name, author, stands_for) `+query+`
		ON CONFLICT (game, slot) DO UPDATE SET name = excluded.name, author = excluded.author, stands_for = excluded.stands_for`, args...)
}

// CarryName returns the statements that give such a person, in a new game, the name or the number that they had.
// The name is copied within the store, so one that is being erased cannot come back. A deleted player's seat gets only its
// number, and a seat that the new game has named already keeps that name.
func CarryName(from GameSeat, game engine.GameID, slot, number int) []store.Statement {
	return []store.Statement{
		LockAll(`SELECT author FROM seat_names WHERE game = $1 AND slot = $2`, string(from.Game), from.Slot),
		store.SQL(`INSERT INTO seat_names (game, slot, name, number, author, stands_for)
			SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), COALESCE(n.name, ''), CAST($3 AS INTEGER),
				COALESCE(NULLIF(n.author, ''), $4), COALESCE(n.stands_for, '')
			FROM (SELECT 1) AS one LEFT JOIN seat_names n ON n.game = $5 AND n.slot = $6 AND NOT `+Former("n.stands_for")+`
			WHERE TRUE ON CONFLICT (game, slot) DO UPDATE SET number = excluded.number`,
			string(game), slot, number, string(from.Player), string(from.Game), from.Slot),
	}
}

// StandIn is the statement that seats a player at another's device, under whatever name they have.
func StandIn(id engine.PlayerID, game engine.GameID, slot int) store.Statement {
	return store.SQL(`INSERT INTO seat_names (game, slot, name, author, stands_for) VALUES ($1, $2, '', $3, $3) ON CONFLICT DO NOTHING`,
		string(game), slot, string(id))
}

// ForgetSeat is the statement for a seat that is no more.
func ForgetSeat(game engine.GameID, slot int) store.Statement {
	return store.SQL(`DELETE FROM seat_names WHERE game = $1 AND slot = $2`, string(game), slot)
}

// CarryLook is the statement that gives a person at a player's device the look that they have elsewhere.
func CarryLook(holder engine.PlayerID, game engine.GameID, slot int, look Look) store.Statement {
	return store.SQL(`INSERT INTO seat_names (game, slot, name, face, colour, author) VALUES ($1, $2, '', $3, $4, $5)
		ON CONFLICT (game, slot) DO UPDATE SET face = $3, colour = $4`, string(game), slot, look.Face, look.Colour, string(holder))
}

// SeatName is a name at one game.
type SeatName struct {
	Game engine.GameID
	Name string
}

// SeatNamesOf lists the names that a player has typed for seats, and those that others' tables have for them.
func (d *Directory) SeatNamesOf(ctx context.Context, id engine.PlayerID) ([]SeatName, error) {
	return store.Select[SeatName](ctx, d.db, `SELECT game, name FROM seat_names WHERE author = $1 AND name <> ''
		UNION SELECT game, name FROM seat_names WHERE stands_for = $1 AND stands_for <> '' AND name <> ''`, id)
}
