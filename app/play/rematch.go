package play

import (
	"cmp"
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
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
			if !errors.Is(err, events.ErrConflict) {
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

// offerRematch also holds a seat for each latecomer who has asked for one.
func (p *Games) offerRematch(ctx context.Context, g Game, setup engine.Setup) (Game, error) {
	if err := cmp.Or(p.CheckSeat(ctx, g.ID, setup.Host), p.checkWelcome(ctx, setup)); err != nil {
		return g, err
	}
	var next NewTable
	for _, seat := range g.RematchOrder() {
		next.Names, next.Looks = append(next.Names, g.Called[seat]), append(next.Looks, g.Looks[seat])
	}
	if keeper := p.config.Keeper; keeper != nil {
		next.Beside = func(id engine.GameID) ([]events.Statement, error) { return keeper.Follow(ctx, g, id) }
	}
	for _, r := range g.Requests {
		if !r.Declined && len(setup.Places) < engine.MaxSeats {
			setup.Places = append(setup.Places, engine.Occupant{Kind: engine.Person, Player: r.Player, Invited: true})
		}
	}
	next.Setup = setup
	return p.create(ctx, randomID(), next, projection.UnlessPast(projection.Head{ID: g.ID, Version: g.Version}))
}

// seriesStatements returns what a series needs stored with a game's change from
// g to next, and the earlier game whose table that changes, if any.
func seriesStatements(g, next Game) (statements []events.Statement, earlier engine.GameID) {
	// The earlier table shows who has accepted, and whether play has begun or ended.
	if next.Setup.RematchOf != "" && (g.Status != engine.Playing || next.Status == engine.Over) {
		earlier = next.Setup.RematchOf
		statements = append(statements, events.Touch(earlier))
	}
	if g.Status == engine.Over { // an undo of the result
		statements = append(statements, events.Touch(g.ID), projection.UnlessRematched(g.ID))
	}
	return statements, earlier
}
