package tournament

import (
	"context"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrNoInvitation refuses a link for organising that has been used, or never was one.
var ErrNoInvitation = refusal.Error{Kind: refusal.Missing, Code: "no_such_organiser_link"}

func addOrganiser(id ID, who engine.PlayerID) store.Statement {
	return store.SQL(`INSERT INTO organisers (tournament, player, number)
		SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), COALESCE(MAX(number), 0) + 1 FROM organisers WHERE tournament = $1`, string(id), string(who))
}

// CheckInvitation refuses any but the tournament's own, which works once.
func (t *Tournament) CheckInvitation(invitation string) error {
	if len(t.Organisers) == 0 || !sameSecret(invitation, t.Invitation) {
		return ErrNoInvitation
	}
	return nil
}

// Accept makes an organiser of whoever has the invitation.
func (ts *Tournaments) Accept(ctx context.Context, id ID, by engine.PlayerID, invitation string) error {
	return ts.do(ctx, id, func(t *Tournament) (change, error) {
		if t.Organises(by) {
			return change{}, nil
		}
		if err := t.CheckInvitation(invitation); err != nil {
			return change{}, err
		}
		return ts.appoint(ctx, t, by)
	})
}

// Appoint makes an organiser of an entrant who has a device.
func (ts *Tournaments) Appoint(ctx context.Context, id ID, by engine.PlayerID, entrant engine.EntrantID) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		switch e := t.Entrant(entrant); {
		case e == nil:
			return change{}, ErrNoSuchEntrant
		case e.Player.ID == "" || e.Player.Gone():
			return change{}, errNeedsDevice
		case t.Organises(e.Player.ID):
			return change{}, nil
		default:
			return ts.appoint(ctx, t, e.Player.ID)
		}
	})
}

func (ts *Tournaments) appoint(ctx context.Context, t *Tournament, who engine.PlayerID) (change, error) {
	if len(t.Organisers) >= MostOrganisers {
		return change{}, refusal.Error{Code: "too_many_organisers", Most: MostOrganisers}
	}
	c := t.changeOrganisers(addOrganiser(t.ID, who))
	c.guards = player.Present(who)
	return c, ts.players.CheckNotBanned(ctx, who)
}

// MayDismiss reports whether one organiser may end another's part: their own, or that of one who came later. The last one stays.
func (t *Tournament) MayDismiss(by, other engine.PlayerID) bool {
	return t.Organises(by) && t.organiser(by) <= t.organiser(other) && len(t.Organisers) > 1
}

// Dismiss ends an organiser's part.
func (ts *Tournaments) Dismiss(ctx context.Context, id ID, by, other engine.PlayerID) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		switch {
		case !t.Organises(other):
			return change{}, nil
		case !t.MayDismiss(by, other):
			return change{}, refusal.Error{Kind: refusal.Forbidden, Code: "organiser_stays"}
		}
		return t.changeOrganisers(store.SQL(`DELETE FROM organisers WHERE tournament = $1 AND player = $2`, string(id), string(other))), nil
	})
}

// changeOrganisers also replaces the invitation, which has been used, or seen by one who goes.
func (t *Tournament) changeOrganisers(statement store.Statement) change {
	c := decision(statement, store.SQL(`UPDATE tournaments SET invitation = $2 WHERE id = $1`, string(t.ID), newSecret()))
	c.touched = t.openGames()
	return c
}
