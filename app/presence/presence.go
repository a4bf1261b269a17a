// Package presence knows who is looking at a table that several devices share,
// and what each last said there. None of it is an event.
package presence

import (
	"context"
	"slices"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	// Lease is how long one sign of life counts.
	Lease = 20 * time.Second
	// grace keeps a reload from showing as an absence.
	grace = 3 * time.Second
	// keptFor outlasts any game that nobody touches.
	keptFor = 45 * 24 * time.Hour
)

// Sitter is one player at one table. Times are in Unix milliseconds.
type Sitter struct {
	Game      engine.GameID
	Player    engine.PlayerID
	Here      bool  // as the table shows it
	Until     int64 `db:"here_until"`
	Reaction  engine.Reaction
	ReactedAt int64 `db:"reacted_at"`
	Reactions int   // how many they have sent here
}

// Leases is written in place of a table's name, in other packages' queries. Its columns are as in [Sitter].
const Leases = `(SELECT game, player, here, here_until FROM presence)`

const columns = `game, player, here, here_until, reaction, reacted_at, reactions`

// Looking reports whether the player's lease holds.
func (s Sitter) Looking(now time.Time) bool { return s.Until > now.UnixMilli() }

// Table is those who have been at a table.
type Table []Sitter

// Of is a player's entry, which is zero but for their id if they have never been there.
func (t Table) Of(player engine.PlayerID) Sitter {
	if i := slices.IndexFunc(t, func(s Sitter) bool { return s.Player == player }); i >= 0 {
		return t[i]
	}
	return Sitter{Player: player}
}

// At reads a table.
func At(ctx context.Context, db *store.DB, game engine.GameID) (Table, error) {
	return store.Select[Sitter](ctx, db, `SELECT `+columns+` FROM presence WHERE game = $1`, game)
}

// Arrive gives a player a lease from now.
func Arrive(game engine.GameID, player engine.PlayerID, now time.Time) store.Statement {
	return store.SQL(lease+`ON CONFLICT (game, player) DO UPDATE SET here = TRUE, here_until = $3`,
		string(game), string(player), now.Add(Lease).UnixMilli(), "")
}

// lease stores nothing for a deleted player, whose stream can outlast them by a few seconds.
var lease = `INSERT INTO presence (game, player, here, here_until, node)
	SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), TRUE, CAST($3 AS BIGINT), CAST($4 AS TEXT)
	WHERE NOT ` + player.Former("$2") + ` `

// Depart ends a player's lease now, whichever node gave it.
func Depart(game engine.GameID, player engine.PlayerID, now time.Time) store.Statement {
	return store.SQL(`UPDATE presence SET here_until = $3 WHERE game = $1 AND player = $2 AND here_until > $3`,
		string(game), string(player), now.UnixMilli())
}

// React stores what a player says, in place of what they said before.
func React(game engine.GameID, player engine.PlayerID, reaction engine.Reaction, now time.Time) []store.Statement {
	return []store.Statement{Arrive(game, player, now), store.SQL(
		`UPDATE presence SET reaction = $3, reacted_at = $4, reactions = reactions + 1 WHERE game = $1 AND player = $2`,
		string(game), string(player), string(reaction), now.UnixMilli())}
}

// Missed lists up to limit games that have ended since a time, and that a player has not looked at since they did.
func Missed(ctx context.Context, db *store.DB, player engine.PlayerID, since time.Time, limit int) ([]engine.GameID, error) {
	return store.Select[engine.GameID](ctx, db, `
		SELECT g.id FROM presence p JOIN `+projection.Games+` g ON g.id = p.game
		WHERE p.player = $1 AND g.status = 'finished' AND g.updated_at > $2 AND g.updated_at > p.here_until
		ORDER BY g.updated_at DESC LIMIT $3`, player, since.UnixMilli(), limit)
}

// Between lists the tables at which some players are between games: those that are over, or have yet to begin.
func Between(ctx context.Context, db *store.DB, players []engine.PlayerID) ([]engine.GameID, error) {
	return store.SelectIn[engine.GameID](ctx, db, `SELECT p.game FROM presence p JOIN `+projection.Games+` g ON g.id = p.game
		WHERE p.player IN (?) AND p.here AND g.status <> 'playing' ORDER BY p.here_until DESC`+store.Limit(4*engine.MaxSeats), players)
}
