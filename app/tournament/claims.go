package tournament

import (
	"cmp"
	"context"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

var errEnteredTwice = refusal.Error{Code: "entered_twice"}

// CheckClaim says why a player may not claim a listed name, or returns nil.
func (t *Tournament) CheckClaim(by engine.PlayerID, e *Entrant) error {
	switch own := t.EntryOf(by); {
	case e == nil:
		return ErrNoSuchEntrant
	case e.Player.ID != "" || e.Claimant.ID != "" && e.Claimant.ID != by:
		return refusal.Error{Code: "entrant_claimed"}
	case own != nil && (own.Seated > 0 || own.Listed != ""):
		return errEnteredTwice
	}
	return nil
}

// Claim asks the organisers to agree that a listed name is this player. It takes the code, but not that entry is open.
func (ts *Tournaments) Claim(ctx context.Context, id ID, by engine.PlayerID, code string, entrant engine.EntrantID) error {
	return ts.do(ctx, id, func(t *Tournament) (change, error) {
		e := t.Entrant(entrant)
		if e != nil && (e.Player.ID == by || e.Claimant.ID == by) {
			return change{}, nil
		}
		if err := cmp.Or(t.checkCode(by, code), t.CheckClaim(by, e), ts.checkWelcome(ctx, t, by)); err != nil {
			return change{}, err
		}
		return change{guards: player.Present(by), statements: []store.Statement{
			store.Unless(`NOT EXISTS (SELECT 1 FROM entrants WHERE id = $1 AND player = '' AND claimant = '')`, string(entrant)),
			dropClaim(id, by), store.SQL(`UPDATE entrants SET claimant = $2 WHERE id = $1`, string(entrant), string(by)),
		}}, nil
	})
}

func dropClaim(id ID, claimant engine.PlayerID) store.Statement {
	return store.SQL(`UPDATE entrants SET claimant = '' WHERE tournament = $1 AND claimant = $2`, string(id), string(claimant))
}

// Answer is an organiser's word on one player's claim. A yes makes the name the player's own, in place of any entry that they have not played.
func (ts *Tournaments) Answer(ctx context.Context, id ID, by engine.PlayerID, entrant engine.EntrantID, claimant engine.PlayerID, agrees bool) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		e := t.Entrant(entrant)
		if e == nil || claimant == "" || e.Claimant.ID != claimant {
			return change{}, nil // it has been answered, or withdrawn
		}
		c := decision(
			store.Unless(`NOT EXISTS (SELECT 1 FROM entrants WHERE id = $1 AND claimant = $2)`, string(entrant), string(claimant)),
			dropClaim(id, claimant))
		if !agrees {
			return c, nil
		}
		if own := t.EntryOf(claimant); own != nil {
			c.statements = append(c.statements, forget(own))
		}
		c.guards, c.touched = player.Present(claimant), t.latestGameOf(e)
		c.statements = append(c.statements,
			store.Unless(`EXISTS (SELECT 1 FROM entrants WHERE tournament = $1 AND player = $2)`, string(id), string(claimant)),
			store.SQL(`UPDATE entrants SET player = $2, author = $2, name = $3 WHERE id = $1`, string(entrant), string(claimant), e.Listed))
		if err := t.CheckClaim(claimant, e); err != nil {
			return c, err
		}
		claimed := *e
		claimed.Player = e.Claimant
		return ts.inLeague(ctx, t, c, nil, &claimed)
	})
}
