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

// Rematch takes a player to the next table of a series: it makes the table if
// they are the first to ask, and otherwise accepts their seat at it.
func (t *Tables) Rematch(ctx context.Context, id engine.GameID, by engine.PlayerID) (play.Game, error) {
	for lost := 0; lost < play.MostAttempts; {
		g, err := t.games.Show(ctx, id, by)
		if err != nil {
			return play.Game{}, err
		}
		if earlier := g.Setup.RematchOf; earlier != "" && g.Status == engine.Over && !g.Begun() && g.Rematch == "" {
			id = earlier // this rematch was called off, so it is offered again
			continue
		}
		if err := g.CheckRematch(by); err != nil && (g.Rematch == "" || !g.HasAsked(by)) {
			return g, err
		}
		if g.Rematch == "" {
			next, err := t.offerRematch(ctx, g, g.State.Rematch(id, by, g.RematchOrder(by)))
			if !errors.Is(err, store.ErrConflict) {
				return next, err
			}
			lost++ // to another's offer, or to an undo
			continue
		}
		next, err := t.Join(ctx, g.Rematch, by)
		if err != nil || next.Status != engine.Over || len(next.SeatsOf(by)) == 0 {
			return next, err
		}
		id = next.ID // asked from an old result: the series has gone on since
	}
	return play.Game{}, play.ErrStale
}

// offerRematch also holds a seat for each latecomer who has asked for one. It holds none for someone who could not take it.
func (t *Tables) offerRematch(ctx context.Context, g play.Game, setup engine.Setup) (play.Game, error) {
	if err := t.clubs.CheckSeat(ctx, g, setup.Host); err != nil {
		return g, err
	}
	for _, r := range g.Requests {
		if !r.Declined && len(setup.Seats) < engine.MaxSeats {
			setup.Seats = append(setup.Seats, engine.Occupant{Kind: engine.Person, Player: r.Player, Invited: true})
		}
	}
	leftOut, err := t.leftOut(ctx, g, setup)
	if err != nil {
		return g, err
	}
	goesOn := func(o engine.Occupant) bool { return !slices.Contains(leftOut, o.Player) }
	setup.Seats = slices.DeleteFunc(setup.Seats, func(o engine.Occupant) bool { return !goesOn(o) })
	order := slices.DeleteFunc(g.RematchOrder(setup.Host), func(seat engine.Seat) bool { return !goesOn(g.Players[seat].Occupant) })
	next := NewTable{Setup: setup, Renames: true, Beside: func(id engine.GameID) ([]store.Statement, error) { return t.carry(ctx, g, id, order) }}
	return t.create(ctx, randomID(), next, events.UnlessPast(g.ID, g.Version))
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

// carry returns the statements that bring a game's names, looks and club into its rematch, where its seats sit in this order.
func (t *Tables) carry(
	ctx context.Context, g play.Game, rematch engine.GameID, order []engine.Seat,
) (statements []store.Statement, err error) {
	seats, slots := play.GameSeats(g.ID, g.State), make([]int, len(order))
	for slot, seat := range order {
		slots[slot] = seats[seat].Slot
		if seats[seat].Kind == engine.Local {
			statements = append(statements, player.CarryName(seats[seat], rematch, slot, g.Called[seat].Number)...)
			statements = append(statements, player.CarryLook(seats[seat].Player, rematch, slot, g.Looks[seat]))
		}
	}
	kept, err := t.clubs.Carry(ctx, g.ID, rematch, slots)
	return append(kept, statements...), err
}
