package play

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Extras is what can change about a table without an event.
type Extras struct {
	Called  []player.Name // by seat
	Looks   []player.Look
	Guests  []bool // in a club's game
	Quick   bool   // every person at the table likes the faster pace
	Rematch engine.GameID
	// RematchStatus and RematchSeats say how that game stands.
	RematchStatus engine.Status
	RematchSeats  []engine.Occupant
	Requests      []SeatRequest // the earliest first
	Invitations   []Invitation  // the latest first
	Attendance    []Attendance  // by seat
	Public        bool          // the waiting room is listed for anyone to join

	sum uint32 // of all that a table shows of these
}

func (g *Game) extras() *Extras { return &g.Extras }

// Stamp differs between two snapshots of one version if their tables look
// different. Streams and pages both go by it.
func (g Game) Stamp() uint32 {
	return crc32.Update(g.sum, crc32.IEEETable, binary.AppendVarint(nil, g.Due.UnixMilli()))
}

func (p *Games) readExtras(ctx context.Context, g *Game, arriving engine.PlayerID) error {
	seats := GameSeats(g.ID, g.State)
	roster, err := p.config.Players.Roster(ctx, seats)
	if err != nil {
		return err
	}
	x := Extras{Called: roster.NamesAt(seats), Looks: roster.LooksAt(seats), Guests: roster.GuestsAt(seats), Quick: len(g.People()) > 0}
	for _, seat := range seats {
		x.Quick = x.Quick && (seat.Player == "" || roster.Profiles[seat.Player].Quick)
	}
	if x.Requests, err = p.seatRequests(ctx, *g); err != nil {
		return err
	}
	if x.Attendance, err = p.attendance(ctx, *g, arriving); err != nil {
		return err
	}
	if x.Invitations, err = p.invitations(ctx, *g); err != nil {
		return err
	}
	if x.Public, err = p.isPublic(ctx, *g); err != nil {
		return err
	}
	if g.Status == engine.Over {
		next, err := projection.RematchListing(ctx, p.config.Store, g.ID)
		if err != nil {
			return err
		}
		x.Rematch, x.RematchStatus = next.ID, next.Status
		for _, seat := range next.Seats {
			if !seat.Declined {
				x.RematchSeats = append(x.RematchSeats, seat.Occupant)
			}
		}
	}
	x.sum = crc32.ChecksumIEEE(fmt.Append(nil, x))
	*g.extras() = x
	return nil
}

// change writes something about a table that is no event, and tells every node.
func (p *Games) change(ctx context.Context, g Game, statements ...store.Statement) (Game, error) {
	if err := p.config.Store.Write(slices.Insert(statements, 0, events.Touch(g.ID))...); err != nil {
		return g, err
	}
	p.config.Bus.Nudge(g.ID)
	return p.Load(ctx, g.ID)
}

// Refresh tells every node that a table has changed without an event. It is
// best effort: the next page load reads the store anyway.
func (p *Games) Refresh(ctx context.Context, id engine.GameID) {
	_, _ = p.change(ctx, Game{Game: projection.Game{ID: id}})
}
