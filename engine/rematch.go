package engine

import "slices"

// Rematch is the setup of the next game of a series, asked for by a player of the finished game id, for these of
// its seats in this order. Everyone else's seats are held until they accept.
func (s State) Rematch(id GameID, asker PlayerID, seats []Seat) Setup {
	next := s.Setup
	next.Seats, next.Host, next.RematchOf = make([]Occupant, len(seats)), asker, id
	next.Daily, next.Deal, next.Commitment = "", Deal{}, ""
	for i, seat := range seats {
		p := s.Players[seat]
		p.Invited, p.Wins = p.Player != "" && p.Player != asker, p.Wins+one(s.Won(seat))
		next.Seats[i] = p.Occupant
	}
	return next
}

// AtHostsDevice brings every seat of a table for people to its host, so that it waits for nobody.
func (s Setup) AtHostsDevice() Setup {
	s.Seats = slices.Clone(s.Seats)
	for i, p := range s.Seats {
		s.Seats[i] = Occupant{Kind: p.kindAtDeviceOf(s.Host), Player: s.Host, Wins: p.Wins}
	}
	return s
}

// CheckRematch says why a player may not ask for a rematch, or returns nil.
func (s State) CheckRematch(asker PlayerID) error {
	switch {
	case len(s.SeatsOf(asker)) == 0 && asker != s.Setup.Host:
		return ErrNotSeated
	case s.Setup.InTournament():
		return ErrTournamentTable
	case s.Status != Over:
		return errRematchTooSoon
	}
	return nil
}

// RematchOrder lists the seats of this game that play a rematch, as they sit in it. Among people they rotate, so that another
// starts; against computers they stay. Where people sit together, those who had left stay out, but for a guest who asks for it.
func (s State) RematchOrder(asker PlayerID) []Seat {
	seats := s.seats(func(Player) bool { return true })
	if len(s.People()) < MinSeats {
		return seats
	}
	if s.seating != nil {
		seats = s.NextOrder()
	}
	if s.Together() && s.Begun() {
		present := slices.DeleteFunc(slices.Clone(seats), func(seat Seat) bool {
			return s.hadLeft(seat) && (asker == s.Setup.Host || !s.Holds(asker, seat))
		})
		if len(present) >= MinSeats { // which a correction can leave unmet
			seats = present
		}
	}
	return slices.Concat(seats[1:], seats[:1])
}

// hadLeft is false for those who ended the game by resigning one after another, and so gave up the game and not the table.
func (s State) hadLeft(seat Seat) bool {
	p := s.Players[seat]
	if !p.Resigned || p.Absent {
		return false
	}
	if len(s.Active()) >= MinSeats {
		return true
	}
	lastTurn := 0
	for turn := range s.Log() {
		if turn.End != EndResigned {
			lastTurn = turn.Version
			break
		}
	}
	for c := s.Changed; c != nil && c.Version > lastTurn; c = c.before {
		if e, resigned := c.Event.(Resigned); resigned && e.Seat == seat {
			return false
		}
	}
	return true
}

// FirstMoveAt is the version at which a game with no waiting room is ready to be played.
const FirstMoveAt = 2

// Untouched reports whether a game began without waiting for anyone, and nothing has happened in it since.
func (s State) Untouched() bool { return s.Status == Playing && s.Version == FirstMoveAt }

// Void reports whether a table closed before it began, or was cancelled untouched. It is then nobody's rematch, so another can be offered.
func (s State) Void() bool {
	return s.Status == Over && (!s.Begun() || s.Cancelled() && s.Changed.Version == FirstMoveAt+1)
}
