package engine

import "slices"

// seating is the order of play, once that is no longer the seats in turn from the starter. It is never changed in place.
type seating struct {
	now, next []Seat // in this round, and in every later one
}

// Order lists every seat in this round's order of play.
func (s State) Order() []Seat {
	order := make([]Seat, len(s.Players))
	for place := range order {
		order[place] = s.seatAt(place)
	}
	return order
}

// NextOrder is [State.Order] for the rounds after this one.
func (s State) NextOrder() []Seat {
	if s.seating == nil {
		return s.Order()
	}
	return slices.Clone(s.seating.next)
}

// Upcoming lists who plays next if nothing changes and the game goes on: the mover and the rest of this round, and then each later round.
func (s State) Upcoming() (thisRound, later []Seat) {
	out := func(seat Seat) bool { return s.Players[seat].Resigned || s.Players[seat].Beaten }
	return slices.DeleteFunc(s.Order()[s.placeOf(s.Turn.Seat):], out), slices.DeleteFunc(s.NextOrder(), out)
}

// RoundBegun reports whether anyone has played in this round, or is in the middle of a turn.
func (s State) RoundBegun() bool { return s.roundPlayed || s.Turn.Throws > 0 }

func (s *State) seatAt(place int) Seat {
	if s.seating == nil {
		return (s.Starter + Seat(place)) % Seat(len(s.Players))
	}
	return s.seating.now[place]
}

func (s *State) placeOf(seat Seat) int {
	if s.seating == nil {
		return (int(seat-s.Starter) + len(s.Players)) % len(s.Players)
	}
	return slices.Index(s.seating.now, seat)
}

// beginPlay gives the dice to the starter. The caller has made s.Players its own.
func (s *State) beginPlay() {
	s.prepareRound(1)
	s.Turn.Round = 1
	s.beginTurn(s.Starter)
}

// passDice begins the turn of the next seat that has one. Where none has, the seat stays as it is.
func (s *State) passDice() {
	seat, found := s.firstToPlay(s.placeOf(s.Turn.Seat) + 1)
	if !found {
		s.prepareRound(s.Turn.Round + 1)
	}
	if !found && slices.ContainsFunc(s.Players, s.plays) {
		if s.seating != nil {
			s.seating = &seating{s.seating.next, s.seating.next}
		}
		s.Turn.Round, s.roundPlayed = s.Turn.Round+1, false
		seat, _ = s.firstToPlay(0)
	}
	s.beginTurn(seat)
}

// firstToPlay looks through this round from a place on. If nobody there has a turn, it gives the mover.
func (s *State) firstToPlay(from int) (seat Seat, found bool) {
	for place := from; place < len(s.Players); place++ {
		if seat := s.seatAt(place); s.plays(s.Players[seat]) {
			return seat, true
		}
	}
	return s.Turn.Seat, false
}

func (s *State) plays(p Player) bool { return !p.Resigned && (p.Owed || !s.Closing) }
