package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	"tenthousand/events/store"
)

// Again is what someone asks of a rematch, in case they are the first to ask.
type Again struct {
	Lineup   *Lineup // nil for those who are at the table now
	Unlisted bool    // even if the last game was listed
}

// Rematch takes a player to the next table of a series: it makes the table if they are the
// first to ask, and otherwise accepts their seat at it.
func (t *Tables) Rematch(ctx context.Context, id engine.GameID, by engine.PlayerID, again Again) (play.Game, error) {
	for lost := 0; lost < play.MostAttempts; {
		g, err := t.games.Show(ctx, id, by)
		if err != nil {
			return play.Game{}, err
		}
		if err := g.CheckNoTournament(by); err != nil {
			return g, err
		}
		if earlier := g.Setup.RematchOf; earlier != "" && g.Void() && g.Rematch == "" && again.Lineup == nil {
			id = earlier // this rematch was called off, so it is offered again
			continue
		}
		if err := g.CheckRematch(g.Acting(by)); err != nil && (g.Rematch == "" || !g.HasAsked(by)) {
			return g, err
		}
		if g.Rematch == "" {
			next, err := t.offerRematch(ctx, g, by, again)
			if !errors.Is(err, store.ErrConflict) {
				return next, err
			}
			lost++ // to another's offer, or to an undo
			continue
		}
		next, err := t.Join(ctx, g.Rematch, by)
		if err != nil || next.Status != engine.Over || len(next.SeatsOf(by)) == 0 && !next.KeepsScore(by) {
			return next, err
		}
		id, again.Lineup = next.ID, nil // asked from an old result: the series has gone on since
	}
	return play.Game{}, play.ErrStale
}

// offerRematch also holds a seat for each latecomer who has asked for one. It holds none for someone who could not take it.
func (t *Tables) offerRematch(ctx context.Context, g play.Game, by engine.PlayerID, again Again) (play.Game, error) {
	lineup := again.Lineup
	if lineup == nil {
		lineup = &Lineup{Seats: g.RematchOrder(by)}
	} else if err := t.checkLineup(ctx, g, *lineup); err != nil {
		return g, err
	}
	setup := g.State.Rematch(g.ID, by, lineup.Seats)
	setup.Listed = setup.Listed && !again.Unlisted
	if !g.Involves(by) { // they keep score, perhaps because the host's phone is dead
		setup = setup.AtHostsDevice()
	} else if err := t.clubs.CheckSeat(ctx, g, by); err != nil {
		return g, err
	}
	if present, inClub, err := t.clubs.RulesOfGame(ctx, g.ID); err != nil {
		return g, err
	} else if inClub {
		setup.Rules = present
	}
	for _, r := range g.Requests {
		if !r.Declined && len(setup.Seats)+len(lineup.Newcomers) < setup.Dice.MaxSeats() {
			setup.Seats = append(setup.Seats, engine.Occupant{Kind: engine.Person, Player: r.Player, Invited: r.Player != by})
		}
	}
	leftOut, err := t.leftOut(ctx, g, setup)
	if err != nil {
		return g, err
	}
	var places []engine.Occupant
	locals, newcomers := map[int]engine.Seat{}, map[int]Person{}
	for i, place := range setup.Seats {
		if slices.Contains(leftOut, place.Player) {
			continue
		}
		if place.Kind == engine.Local {
			locals[len(places)] = lineup.Seats[i]
		}
		places = append(places, place)
	}
	for _, who := range lineup.Newcomers {
		newcomers[len(places)] = who
		places = append(places, engine.Occupant{Kind: engine.Local, Player: by})
	}
	setup.Seats = places
	next := NewTable{Setup: setup, Renames: true, Beside: func(id engine.GameID) ([]store.Statement, error) {
		carried, err := t.carry(ctx, g, id, locals)
		return slices.Concat(carried, t.carryKeepers(g, id, by), seatNewcomers(id, by, newcomers)), err
	}}
	return t.create(ctx, RandomID[engine.GameID](), next, events.UnlessPast(g.ID, g.Version))
}

// leftOut is those of a rematch who are gone, whom its host has blocked, or who may no longer sit at its table.
// If that is everyone, it says why instead.
func (t *Tables) leftOut(ctx context.Context, g play.Game, setup engine.Setup) (out []engine.PlayerID, err error) {
	invited := invitedTo(setup)
	if len(invited) == 0 {
		return nil, nil
	}
	profiles, err := t.players.Profiles(ctx, invited)
	if err != nil {
		return nil, err
	}
	blocked, err := t.players.Blocked(ctx, setup.Host)
	if err != nil {
		return nil, err
	}
	for _, id := range invited {
		if err := t.clubs.CheckSeat(ctx, g, id); err != nil && !refusal.Is(err, refusal.Invalid, refusal.Forbidden) {
			return nil, err
		} else if err != nil || profiles[id].Gone() || slices.Contains(blocked, id) {
			out = append(out, id)
		}
	}
	if len(out) == len(invited) {
		return nil, cmp.Or[error](t.players.CheckWelcome(ctx, setup.Host, invited...), player.ErrOutOfReach)
	}
	return out, nil
}

// carry returns the statements that bring a game's names, looks and club into its rematch.
// Locals are its seats that are at a device there, by their new slots.
func (t *Tables) carry(
	ctx context.Context, g play.Game, rematch engine.GameID, locals map[int]engine.Seat,
) (statements []store.Statement, err error) {
	seats, from := play.GameSeats(g.ID, g.State), map[int]player.GameSeat{}
	for slot, seat := range locals {
		statements, from[slot] = append(statements, carrySeat(g, seat, rematch, slot)...), seats[seat]
	}
	kept, err := t.clubs.Carry(ctx, g.ID, rematch, from)
	return append(kept, statements...), err
}

// carrySeat returns the statements that give a seat at a device, in a new game, the name and look of one in g.
func carrySeat(g play.Game, seat engine.Seat, game engine.GameID, slot int) []store.Statement {
	from := play.GameSeats(g.ID, g.State)[seat]
	if from.Kind == engine.Person {
		return []store.Statement{player.StandIn(from.Player, game, slot)}
	}
	return append(player.CarryName(from, game, slot, g.Called[seat].Number), player.CarryLook(from.Player, game, slot, g.Looks[seat]))
}
