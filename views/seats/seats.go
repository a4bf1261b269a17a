// Package seats shows who is at a table: their names and scores, whether they are here, and what they say.
package seats

import (
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/story"
)

// Presence is whether a seat's person is at the table, and what they last said.
type Presence struct {
	Here      bool
	AwaySince time.Time // zero if they have never been here
	Reaction  engine.Reaction
	Serial    int  // tells one reaction from the next
	Fresh     bool // it has only just been said
	Former    bool // the player has been deleted
}

// Seats are a table's, with what is known of their people besides the game.
type Seats struct {
	*story.Story
	Guests   parts.Guests
	Presence []Presence // by seat; empty where nobody's is known
}

// InOrder lists the seats as their scores are shown: in the order of play where that can change, and otherwise by number.
func (s Seats) InOrder() []engine.Seat {
	order := s.Order()
	if !s.Together() {
		slices.Sort(order)
	}
	return order
}

// Ranked is the standings, without a seat that a correction has made too late to play.
func (s Seats) Ranked() []engine.Seat {
	return slices.DeleteFunc(s.Standings(), func(seat engine.Seat) bool { return s.Players[seat].Absent })
}

// PresenceOf is the zero value where it is not known.
func (s Seats) PresenceOf(seat engine.Seat) Presence {
	if int(seat) < len(s.Presence) {
		return s.Presence[seat]
	}
	return Presence{}
}

// attended reports whether it matters that a seat's person is at the table.
func (s Seats) attended(seat engine.Seat) bool {
	return len(s.Presence) > 0 && s.Players[seat].Player != "" && s.Shared()
}

// Away reports whether someone is missing from a shared table.
func (s Seats) Away(seat engine.Seat) bool { return s.attended(seat) && !s.PresenceOf(seat).Here }

// PresenceClass marks a seat's face as present or absent, at a shared table.
func (s Seats) PresenceClass(seat engine.Seat) string {
	switch {
	case !s.attended(seat):
		return ""
	case s.PresenceOf(seat).Here:
		return "present"
	}
	return "absent"
}

// Others are the seats that another player holds, for themselves or for someone at their device.
func (s Seats) Others() (others []engine.Seat) {
	for seat, p := range s.Players {
		if p.Player != "" && p.Player != s.Viewer && !s.PresenceOf(engine.Seat(seat)).Former {
			others = append(others, engine.Seat(seat))
		}
	}
	return others
}
