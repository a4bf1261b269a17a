package lobby

import (
	"context"
	"errors"
	"time"

	"tenthousand/app/play"
	"tenthousand/app/shortcode"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// codeLife runs from the last move, or from the making of the code if that is later.
const codeLife = time.Hour

// ErrNoSuchCode means that a code was mistyped, or has lapsed.
var ErrNoSuchCode = refusal.Error{Kind: refusal.Missing, Code: "no_such_code"}

// Codes are the short codes of a store's tables.
type Codes struct {
	db    *store.DB
	games *play.Games
}

// NewCodes returns the codes of a store.
func NewCodes(db *store.DB, games *play.Games) *Codes { return &Codes{db, games} }

type storedCode struct {
	Code   string
	Game   engine.GameID
	MadeAt int64 `db:"made_at"`
}

func (c *Codes) holds(stored storedCode, g play.Game) bool {
	return c.games.Now().UnixMilli() < max(stored.MadeAt, g.UpdatedAt.UnixMilli())+codeLife.Milliseconds()
}

// Of returns a table's code to someone who sits there or keeps score, and makes one if it has
// none that holds. For anyone else, and for a Daily, a deal or a tournament, it is empty.
func (c *Codes) Of(ctx context.Context, g play.Game, asker engine.PlayerID) (string, error) {
	if g.Setup.IsEntry() || g.Setup.InTournament() || !g.TakesPart(asker) {
		return "", nil
	}
	for range play.MostAttempts {
		stored, found, err := store.Find[storedCode](ctx, c.db, `SELECT code, game, made_at FROM table_codes WHERE game = $1`, g.ID)
		if err != nil || found && c.holds(stored, g) {
			return stored.Code, err
		}
		code := shortcode.Table.New()
		// A conflict is another table's code, or another node's for this table.
		err = c.db.Write(
			store.SQL(`DELETE FROM table_codes WHERE code = $1`, stored.Code),
			store.SQL(`INSERT INTO table_codes (code, game, made_at) VALUES ($1, $2, $3)`, code, string(g.ID), c.games.Now().UnixMilli()))
		if !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
	return "", store.ErrConflict
}

// Find finds a table by its code as it was typed: in any case, and with any spaces or dashes.
func (c *Codes) Find(ctx context.Context, typed string) (engine.GameID, error) {
	code, ok := shortcode.Table.Parse(typed)
	if !ok {
		return "", ErrNoSuchCode
	}
	stored, found, err := store.Find[storedCode](ctx, c.db, `SELECT code, game, made_at FROM table_codes WHERE code = $1`, code)
	if err != nil {
		return "", err
	}
	if !found {
		return "", ErrNoSuchCode
	}
	g, err := c.games.Load(ctx, stored.Game)
	if err == nil && !c.holds(stored, g) {
		return "", ErrNoSuchCode
	}
	return g.ID, err
}

// dropLapsedCode keeps a move after a long silence from bringing a code back.
func dropLapsedCode(step play.Step) []store.Statement {
	g, now := step.Before, step.After.UpdatedAt
	if g.Version == 0 || now.Sub(g.UpdatedAt) < codeLife {
		return nil
	}
	return []store.Statement{store.SQL(`DELETE FROM table_codes WHERE game = $1 AND made_at <= $2`,
		string(g.ID), now.Add(-codeLife).UnixMilli())}
}
