package play

import (
	"context"
	"crypto/sha256"
	"encoding/base64"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Key names one move in one game, so that its sender may repeat it until an answer gets through.
type Key string

// KeyOf takes any text. What is stored has one length, and no byte that a database could refuse.
func KeyOf(text string) Key {
	sum := sha256.Sum256([]byte(text))
	return Key(base64.RawURLEncoding.EncodeToString(sum[:16]))
}

// Receipt says that a game has the move with a key.
type Receipt struct {
	Version  int  // at which the move left the game, before any bell that it went in front of; the game may have gone on since
	Repeated bool // it was there already
}

// DoKeyed is [Games.DoFor], but succeeds without asking the action if the game has stored the key.
func (p *Games) DoKeyed(ctx context.Context, id engine.GameID, by engine.PlayerID, key Key, action Action) (Game, Receipt, error) {
	var receipt Receipt
	looks := 0
	unlessStored := func(g Game) (engine.Command, error) {
		// The first look reads nothing: a repeat is refused or its key conflicts, and either leads to a second.
		// That one reads the key after the game, so it never takes the move's own events for someone else's.
		looks++
		if looks == 1 {
			return action(g)
		}
		version, found, err := store.Find[int](ctx, p.config.Store, `SELECT version FROM move_keys WHERE game = $1 AND once = $2`, id, key)
		if found || err != nil {
			receipt = Receipt{version, found}
			return nil, err
		}
		return action(g)
	}
	g, err := p.doFor(ctx, id, by, unlessStored, func(version int) []store.Statement {
		receipt.Version = version
		return []store.Statement{store.SQL(`INSERT INTO move_keys (game, once, version) VALUES ($1, $2, $3)`, string(id), string(key), version)}
	})
	if err != nil {
		return g, Receipt{}, err
	}
	if g.Version < receipt.Version { // the first copy was stored between the two reads
		g, err = p.Load(ctx, id)
	}
	return g, receipt, err
}

// AtTurnOf is an action that was meant for one seat's turn, and is stale at any other's.
func AtTurnOf(seat engine.Seat, action Action) Action {
	return func(g Game) (engine.Command, error) {
		command, err := action(g)
		if err == nil && g.Turn.Seat != seat {
			return nil, ErrStale
		}
		return command, err
	}
}
