package lobby

import (
	"context"
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Seating is the lobby's part in every game, which play calls on: what it shows at a table, and what it stores with a step.
type Seating struct {
	db      *store.DB
	players *player.Directory
	clubs   *club.Clubs
	placing ReadPlacing
}

// ReadPlacing asks a table's tournament about it. It leaves the entrants to the roster.
type ReadPlacing func(context.Context, projection.Game) (play.Placing, error)

// NewSeating returns the seating of a store.
func NewSeating(db *store.DB, players *player.Directory, clubs *club.Clubs, placing ReadPlacing) *Seating {
	return &Seating{db, players, clubs, placing}
}

// Follow is a [play.Follower]. Every table is made and joined through here.
func (s *Seating) Follow(ctx context.Context, step play.Step) (e play.Effects, err error) {
	g, next := step.Before, step.After
	if next.Setup.InTournament() { // its host is nobody, and the draw is no approach that a block could forbid
		return e, nil
	}
	e.Guards, err = s.welcome(ctx, step)
	if err != nil {
		return e, err
	}
	if arriving := step.Arriving(); arriving != "" {
		e.Statements = append(e.Statements, presence.Arrive(g.ID, arriving, next.UpdatedAt))
	}
	if g.Status == engine.Waiting && next.Status != engine.Waiting {
		e.Statements = append(e.Statements, makePrivate(g.ID))
	}
	e.Statements = slices.Concat(e.Statements, dropLapsedCode(step), forgetUndoneSeat(step))
	e.Touched, err = s.showing(ctx, g, next)
	return e, err
}

// Extras is for [play.Config].
func (s *Seating) Extras(ctx context.Context, folded projection.Game, arriving engine.PlayerID) (x play.Extras, err error) {
	g := play.Game{Game: folded}
	seats := play.GameSeats(g.ID, g.State)
	roster, err := s.players.Roster(ctx, seats)
	if err != nil {
		return x, err
	}
	x = play.Extras{Called: roster.NamesAt(seats), Looks: roster.LooksAt(seats), Guests: roster.GuestsAt(seats), Quick: len(g.People()) > 0}
	for _, seat := range seats {
		x.Quick = x.Quick && (seat.Player == "" || roster.Profiles[seat.Player].Quick)
	}
	x.Attendance, err = s.attendance(ctx, g, arriving)
	if err != nil {
		return x, err
	}
	if g.Setup.InTournament() { // where nobody asks for anything, and no club has a say
		x.Placing, err = s.placing(ctx, folded)
		if g.Setup.Dice.Own() {
			x.Placing.Entrants = roster.EntrantsAt(seats)
		}
		return x, err
	}
	x.Requests, err = s.seatRequests(ctx, g)
	if err != nil {
		return x, err
	}
	if err := s.readKeepers(ctx, g, &x); err != nil {
		return x, err
	}
	x.Invitations, err = s.invitations(ctx, g)
	if err != nil {
		return x, err
	}
	x.Public, err = s.isPublic(ctx, g)
	if err != nil {
		return x, err
	}
	if g.Status == engine.Over {
		next, err := projection.RematchListing(ctx, s.db, g.ID)
		if err != nil {
			return x, err
		}
		x.Rematch, x.RematchStatus = next.ID, next.Status
		x.RematchUntouched = next.Dice.Own() && next.Version == engine.FirstMoveAt && next.Status == engine.Playing
		for _, seat := range next.Seats {
			if !seat.Declined {
				x.RematchSeats = append(x.RematchSeats, seat.Occupant)
			}
		}
	}
	return x, nil
}
