package play

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Extras is what can change about a table without an event.
type Extras struct {
	Called  []engine.Name // by seat
	Looks   []player.Look
	Guests  []bool // in a club's game
	Quick   bool   // every person at the table likes the faster pace
	Rematch engine.GameID
	// RematchStatus and RematchSeats say how that game stands.
	RematchStatus    engine.Status
	RematchSeats     []engine.Occupant
	RematchUntouched bool              // with real dice, so that this game can still be reopened
	Requests         []SeatRequest     // the earliest first
	Keepers          []Keeper          // the same
	Members          []engine.PlayerID // of the club, in its game with real dice
	Invitations      []Invitation      // the latest first
	Attendance       []Attendance      // by seat
	Public           bool              // the waiting room is listed for anyone to join
	Placing          Placing           // of a tournament's table

	sum uint32 // of all that a table shows of these
}

// Placing is how a table stands in its tournament.
type Placing struct {
	Name      string    // the tournament's; empty if its author is banned
	BellAt    time.Time // zero where none is set
	Replaced  bool      // by another game, since someone was moved
	RoundOver bool      // the organiser has ended it, or begun another

	Organisers            []engine.PlayerID
	Entrants, CardHolders []engine.PlayerID // of this table, with real dice
}

// SeatRequest is a latecomer's wish for a seat in the rematch.
type SeatRequest struct {
	Player   engine.PlayerID
	Name     engine.Name `db:"-"`
	Declined bool
}

// Invitation is a seat that one of a table's people holds for another, at a table that waits elsewhere.
type Invitation struct {
	Game     engine.GameID
	From, To engine.PlayerID
	Rematch  bool // or else it is a challenge
}

// Attendance is whether a seat's person is at the table, and what they last said.
type Attendance struct {
	Here      bool
	AwaySince time.Time // zero while they are here, and if they never have been

	Reaction   engine.Reaction
	ReactedAt  time.Time
	Reactions  int               // tells one from the next
	HiddenFrom []engine.PlayerID // those who have blocked them
}

// HasAsked reports whether a latecomer has asked for a seat in the rematch.
func (g Game) HasAsked(id engine.PlayerID) bool {
	return slices.ContainsFunc(g.Requests, func(r SeatRequest) bool { return r.Player == id })
}

// SeenAs is the visitor if the table has anything to say to them alone. All
// others see it as "", so a stream renders it only once for them.
func (g Game) SeenAs(visitor engine.PlayerID) engine.PlayerID {
	if _, keeper := g.Keeper(visitor); keeper || g.TakesPart(visitor) || g.HasAsked(visitor) {
		return visitor
	}
	return ""
}

// DrawnFor is [Game.SeenAs], but also tells apart a spectator from whom a reaction is hidden.
func (g Game) DrawnFor(visitor engine.PlayerID) engine.PlayerID {
	if slices.ContainsFunc(g.Attendance, func(a Attendance) bool { return slices.Contains(a.HiddenFrom, visitor) }) {
		return visitor
	}
	return g.SeenAs(visitor)
}

// Stamp differs between two snapshots of one version if their tables look
// different. Streams and pages both go by it.
func (g Game) Stamp() uint32 {
	return crc32.Update(g.sum, crc32.IEEETable, binary.AppendVarint(nil, g.Due.UnixMilli()))
}

func (p *Games) readExtras(ctx context.Context, g *Game, arriving engine.PlayerID) (err error) {
	g.Extras, err = p.config.Extras(ctx, g.Game, arriving)
	g.sum = crc32.ChecksumIEEE(fmt.Append(nil, g.Extras))
	return err
}

// Change writes something about a table that is no event, and tells every node.
func (p *Games) Change(ctx context.Context, g Game, statements ...store.Statement) (Game, error) {
	if err := p.config.Store.Write(slices.Insert(statements, 0, events.Touch(g.ID))...); err != nil {
		return g, err
	}
	p.config.Bus.Nudge(g.ID)
	return p.Load(ctx, g.ID)
}

// Refresh tells every node that a table has changed without an event. It is
// best effort: the next page load reads the store anyway.
func (p *Games) Refresh(ctx context.Context, id engine.GameID) {
	_, _ = p.Change(ctx, Game{Game: projection.Game{ID: id}})
}
