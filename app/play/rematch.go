package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Rematch takes a player to the next table of a series: it makes the table if
// they are the first to ask, and otherwise accepts their seat at it.
func (p *Games) Rematch(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	for lost := 0; lost < mostAttempts; {
		g, err := p.Show(ctx, id, by)
		if err != nil {
			return Game{}, err
		}
		if earlier := g.Setup.RematchOf; earlier != "" && g.Status == engine.Over && !g.Begun() && g.Rematch == "" {
			id = earlier // this rematch was called off, so it is offered again
			continue
		}
		setup, err := g.State.Rematch(id, by)
		if err != nil && (g.Rematch == "" || !g.hasAsked(by)) {
			return g, err
		}
		if g.Rematch == "" {
			next, err := p.offerRematch(ctx, g, setup)
			if !errors.Is(err, store.ErrConflict) {
				return next, err
			}
			lost++ // to another's offer, or to an undo
			continue
		}
		next, err := p.Join(ctx, g.Rematch, by)
		if err != nil || next.Status != engine.Over || len(next.SeatsOf(by)) == 0 {
			return next, err
		}
		id = next.ID // asked from an old result: the series has gone on since
	}
	return Game{}, ErrStale
}

// offerRematch also holds a seat for each latecomer who has asked for one. It holds none for someone who could not take it.
func (p *Games) offerRematch(ctx context.Context, g Game, setup engine.Setup) (Game, error) {
	if err := p.checkSeat(ctx, g, setup.Host); err != nil {
		return g, err
	}
	for _, r := range g.Requests {
		if !r.Declined && len(setup.Seats) < engine.MaxSeats {
			setup.Seats = append(setup.Seats, engine.Occupant{Kind: engine.Person, Player: r.Player, Invited: true})
		}
	}
	leftOut, err := p.leftOut(ctx, g, setup)
	if err != nil {
		return g, err
	}
	goesOn := func(o engine.Occupant) bool { return !slices.Contains(leftOut, o.Player) }
	setup.Seats = slices.DeleteFunc(setup.Seats, func(o engine.Occupant) bool { return !goesOn(o) })
	order := slices.DeleteFunc(g.RematchOrder(), func(seat engine.Seat) bool { return !goesOn(g.Players[seat].Occupant) })
	next := NewTable{Setup: setup, Renames: true, Beside: func(id engine.GameID) ([]store.Statement, error) { return p.carry(ctx, g, id, order) }}
	return p.create(ctx, randomID(), next, projection.UnlessPast(projection.Head{ID: g.ID, Version: g.Version}))
}

// leftOut is those of a rematch who are gone, whom its host has blocked, or who may no longer sit at its table.
// If that is everyone, it says why instead.
func (p *Games) leftOut(ctx context.Context, g Game, setup engine.Setup) (out []engine.PlayerID, err error) {
	invited := invitedTo(setup)
	if len(invited) == 0 {
		return nil, nil
	}
	profiles, err := p.config.Players.Profiles(ctx, invited)
	if err != nil {
		return nil, err
	}
	blocked, err := p.config.Players.Blocked(ctx, setup.Host)
	if err != nil {
		return nil, err
	}
	for _, id := range invited {
		if err := p.checkSeat(ctx, g, id); err != nil && !refusal.Is(err, refusal.Invalid, refusal.Forbidden) {
			return nil, err
		} else if err != nil || profiles[id].Gone() || slices.Contains(blocked, id) {
			out = append(out, id)
		}
	}
	if len(out) == len(invited) {
		return nil, cmp.Or[error](p.config.Players.CheckWelcome(ctx, setup.Host, invited...), player.ErrOutOfReach)
	}
	return out, nil
}

// carry returns the statements that bring a game's names, looks and club into its rematch, where its seats sit in this order.
func (p *Games) carry(ctx context.Context, g Game, rematch engine.GameID, order []engine.Seat) (statements []store.Statement, err error) {
	seats, slots := GameSeats(g.ID, g.State), make([]int, len(order))
	for slot, seat := range order {
		if slots[slot] = seats[seat].Slot; seats[seat].Kind == engine.Local {
			statements = append(statements, player.CarryName(seats[seat], rematch, slot, g.Called[seat].Number)...)
			statements = append(statements, player.CarryLook(seats[seat].Player, rematch, slot, g.Looks[seat]))
		}
	}
	if p.config.Keeper == nil {
		return statements, nil
	}
	kept, err := p.config.Keeper.Follow(ctx, g.ID, rematch, slots)
	return append(kept, statements...), err
}
