package engine

import "slices"

// Rematch is the setup of the next game of a series, asked for by a player of
// the finished game id. Everyone else's seats are held until they accept.
func (s State) Rematch(id GameID, asker PlayerID) (Setup, error) {
	switch {
	case len(s.SeatsOf(asker)) == 0 && asker != s.Setup.Host:
		return Setup{}, ErrNotSeated
	case s.Status != Over:
		return Setup{}, errRematchTooSoon
	}
	places := make([]Occupant, len(s.Players))
	for i, seat := range s.RematchOrder() {
		p := s.Players[seat]
		places[i] = p.Occupant
		places[i].Invited = p.Player != "" && p.Player != asker
		places[i].Wins += one(s.Won(seat))
	}
	next := s.Setup
	next.Seats, next.Host, next.RematchOf = places, asker, id
	next.Daily, next.Commitment = "", ""
	return next, nil
}

// RematchOrder lists this game's seats as they sit in a rematch. Among people
// they rotate, so that another starts; against computers they stay.
func (s State) RematchOrder() []Seat {
	seats := s.seats(func(Player) bool { return true })
	if len(s.People()) > 1 {
		return slices.Concat(seats[1:], seats[:1])
	}
	return seats
}
