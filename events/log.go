package events

import (
	"context"
	"errors"
	"fmt"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// DamagedError means that one game's stored events cannot be read. Other games are unaffected.
type DamagedError struct {
	Game  engine.GameID
	Cause error
}

func (e DamagedError) Error() string { return fmt.Sprintf("game %s is damaged: %v", e.Game, e.Cause) }
func (e DamagedError) Unwrap() error { return e.Cause }

// Message is a record in its public JSON, for the store and the bus.
type Message struct {
	Version int
	JSON    []byte
}

// Encode turns records into messages.
func Encode(records []Record) ([]Message, error) {
	messages := make([]Message, len(records))
	for i, r := range records {
		body, err := r.MarshalJSON()
		if err != nil {
			return nil, err
		}
		messages[i] = Message{Version: r.Version, JSON: body}
	}
	return messages, nil
}

// Append adds events to a game, in one transaction with the statements that go
// with them. It returns [store.ErrConflict] if the game already has such a version.
func Append(db *store.DB, game engine.GameID, messages []Message, also ...store.Statement) error {
	return db.Write(append(Inserts(game, messages), also...)...)
}

// Inserts are the statements that add events to a game.
func Inserts(game engine.GameID, messages []Message) []store.Statement {
	statements := make([]store.Statement, 0, len(messages)+1) // a move has one more, for its projection
	for _, m := range messages {
		insert := store.SQL(`INSERT INTO events (game, version, body) VALUES ($1, $2, $3)`, string(game), m.Version, string(m.JSON))
		statements = append(statements, insert.MergedAs(
			`INSERT INTO events (game, version, body) SELECT * FROM unnest($1::text[], $2::int[], $3::text[])`))
	}
	return statements
}

// Read returns a game's events after a version, in order. A game that does not exist has none.
func Read(ctx context.Context, db *store.DB, game engine.GameID, after int) ([]Record, error) {
	bodies, err := store.Select[[]byte](ctx, db, `SELECT body FROM events WHERE game = $1 AND version > $2 ORDER BY version`, game, after)
	if err != nil {
		return nil, err
	}
	records := make([]Record, len(bodies))
	for i, body := range bodies {
		version := after + 1 + i
		err := records[i].UnmarshalJSON(body)
		if err == nil && records[i].Version != version {
			err = errors.New("it is missing")
		}
		if err != nil {
			return nil, DamagedError{game, fmt.Errorf("event %d: %w", version, err)}
		}
	}
	return records, nil
}

// Games lists up to limit games whose ids follow after, in order.
func Games(ctx context.Context, db *store.DB, after engine.GameID, limit int) ([]engine.GameID, error) {
	return store.Select[engine.GameID](ctx, db, `SELECT DISTINCT game FROM events WHERE game > $1 ORDER BY game LIMIT $2`, after, limit)
}

// UnlessPast fails a write once a game has an event after this version.
func UnlessPast(game engine.GameID, version int) store.Statement {
	return store.Unless(`EXISTS (SELECT 1 FROM events WHERE game = $1 AND version > $2)`, string(game), version)
}

// AwaitRebuild has a write that appends nothing take turns with a rebuild, as an append does: that locks the events.
func AwaitRebuild() store.Statement {
	return store.SQL(`INSERT INTO events SELECT * FROM events WHERE FALSE`)
}
