package tournament

import (
	"cmp"
	"context"

	"tenthousand/app/lobby"
	"tenthousand/app/player"
	"tenthousand/app/shortcode"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Why someone cannot enter.
var (
	ErrWrongCode   = refusal.Error{Kind: refusal.Forbidden, Code: "wrong_entry_code", Field: "code"}
	ErrEntryClosed = refusal.Error{Kind: refusal.Forbidden, Code: "entry_closed"}
	ErrFull        = refusal.Error{Code: "tournament_full", Most: MostEntrants}
	errNeedsDevice = refusal.Error{Code: "entrant_needs_device"}
)

// ByCode finds a tournament by its code as it was typed, or returns [lobby.ErrNoSuchCode].
func (ts *Tournaments) ByCode(ctx context.Context, typed string) (ID, error) {
	code, ok := shortcode.Tournament.Parse(typed)
	if !ok {
		return "", lobby.ErrNoSuchCode
	}
	id, found, err := store.Find[ID](ctx, ts.db, `SELECT id FROM tournaments WHERE code = $1`, code)
	if err == nil && !found {
		err = lobby.ErrNoSuchCode
	}
	return id, err
}

// HasCode reports whether what was typed is the tournament's code.
func (t *Tournament) HasCode(typed string) bool { return sameSecret(shortcode.Bare(typed), t.Code) }

// checkCode refuses someone with only the link for watching.
func (t *Tournament) checkCode(by engine.PlayerID, code string) error {
	switch {
	case !t.HasCode(code) && !t.Organises(by) && t.EntryOf(by) == nil:
		return ErrWrongCode
	case t.Stage() == Over:
		return ErrOver
	}
	return nil
}

// CheckJoin says why a player cannot enter or come back, or returns nil. Someone who has been in the tournament needs no code.
func (t *Tournament) CheckJoin(by engine.PlayerID, code string) error {
	switch own, err := t.EntryOf(by), t.checkCode(by, code); {
	case own != nil && !own.Withdrawn:
		return nil
	case err != nil:
		return err
	case !t.EntryOpen && !t.Organises(by):
		return ErrEntryClosed
	case own == nil && len(t.Entrants) >= MostEntrants:
		return ErrFull
	}
	return nil
}

// Join enters a player from the next round, or brings back one who was away or had withdrawn.
func (ts *Tournaments) Join(ctx context.Context, id ID, by engine.PlayerID, code string) error {
	return ts.do(ctx, id, func(t *Tournament) (change, error) {
		if err := cmp.Or(t.CheckJoin(by, code), ts.checkWelcome(ctx, t, by)); err != nil {
			return change{}, err
		}
		if own := t.EntryOf(by); own != nil {
			return comeBack(own), nil
		}
		return change{guards: player.Present(by), statements: []store.Statement{
			store.Unless(`EXISTS (SELECT 1 FROM entrants WHERE tournament = $1 AND player = $2)`, string(id), string(by)),
			ts.enter(id, lobby.RandomID[engine.EntrantID](), "", "", by), unlessOverfull(id),
		}}, nil
	})
}

func (ts *Tournaments) enter(id ID, entrant engine.EntrantID, name string, author, who engine.PlayerID) store.Statement {
	return store.SQL(`INSERT INTO entrants (tournament, id, name, author, player, entered_at, number)
		VALUES ($1, $2, $3, $4, $5, $6, (SELECT COALESCE(MAX(number), 0) + 1 FROM entrants WHERE tournament = $1))`,
		string(id), string(entrant), name, string(author), string(who), ts.games.Now().UnixMilli())
}

func unlessOverfull(id ID) store.Statement {
	return store.Unless(`(SELECT COUNT(*) FROM entrants WHERE tournament = $1) > $2`, string(id), MostEntrants)
}

func comeBack(e *Entrant) change {
	if !e.Withdrawn && !e.Away {
		return change{}
	}
	return change{statements: []store.Statement{
		store.SQL(`UPDATE entrants SET withdrawn = FALSE, back_after = $2 WHERE id = $1`, string(e.ID), e.Seated),
	}}
}

// Reinstate has an entrant who was away or had withdrawn play again from the next round.
func (ts *Tournaments) Reinstate(ctx context.Context, id ID, by engine.PlayerID, entrant engine.EntrantID) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		e := t.Entrant(entrant)
		switch {
		case e == nil:
			return change{}, ErrNoSuchEntrant
		case e.Player.ID != "" && t.EntryOf(e.Player.ID) != e:
			return change{}, errEnteredTwice
		}
		return comeBack(e), nil
	})
}

// Withdraw takes an entrant out of later rounds: a player's own entry and claim if entrant is empty, and otherwise anyone's,
// by an organiser. They keep what they have scored. One who never had a table leaves no trace.
func (ts *Tournaments) Withdraw(ctx context.Context, id ID, by engine.PlayerID, entrant engine.EntrantID) error {
	err := ts.do(ctx, id, func(t *Tournament) (c change, err error) {
		e := t.EntryOf(by)
		if entrant != "" && (e == nil || e.ID != entrant) {
			if e, err = t.Entrant(entrant), t.CheckOrganiser(by); err != nil || e == nil {
				return c, cmp.Or[error](err, ErrNoSuchEntrant)
			}
		}
		switch {
		case e == nil || e.Withdrawn:
		case e.Seated == 0:
			c = decision(forget(e))
		default:
			c.statements = []store.Statement{store.SQL(`UPDATE entrants SET withdrawn = TRUE WHERE id = $1`, string(e.ID))}
		}
		if entrant == "" && t.ClaimOf(by) != nil {
			c.statements = append(c.statements, dropClaim(id, by))
		}
		return c, nil
	})
	return ts.thenTend(ctx, id, err)
}

func forget(e *Entrant) store.Statement {
	return store.SQL(`DELETE FROM entrants WHERE id = $1`, string(e.ID))
}

// SetEntry opens or closes entry by the code. Organisers can always add names, and listed names can still be claimed.
func (ts *Tournaments) SetEntry(ctx context.Context, id ID, by engine.PlayerID, open bool) error {
	return ts.asOrganiser(ctx, id, by, func(*Tournament) (change, error) {
		return decision(store.SQL(`UPDATE tournaments SET entry_open = $2 WHERE id = $1`, string(id), open)), nil
	})
}
