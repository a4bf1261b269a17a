package engine

import "slices"

// CheckCopy says why nobody can carry on in a copy of the game, or returns nil.
func (s State) CheckCopy() error {
	if s.Setup.InTournament() {
		return ErrTournamentTable
	}
	if s.Setup.Dice != PadDice {
		return ErrNoScorepad
	}
	return s.CheckPlaying()
}

// Copy is a scorepad with the same sheet, all at one player's device. All is the events that s was folded from.
// Each seat keeps its number, which is also its slot there.
func (s State) Copy(all []Event, host PlayerID) (Create, error) {
	if err := s.CheckCopy(); err != nil {
		return Create{}, err
	}
	c := Create{Setup: Setup{Rules: s.Setup.Rules, Host: host, Dice: PadDice}}
	for _, p := range s.Players {
		if p.AddedAt == 0 {
			c.Seats = append(c.Seats, Occupant{Kind: p.kindAtDeviceOf(host), Player: host})
		}
	}
	started := slices.IndexFunc(all, func(e Event) bool { _, is := e.(Started); return is })
	for _, e := range all[started+1:] {
		c.Played = append(c.Played, earlier(e, started-1)) // the copy has no waiting room
	}
	return c, nil
}

func (p Occupant) kindAtDeviceOf(player PlayerID) Kind {
	if p.Kind == Person && p.Player == player {
		return Person
	}
	return Local
}

// earlier lowers the versions that an event names.
func earlier(event Event, by int) Event {
	switch e := event.(type) {
	case Undone:
		e.To -= by
		return e
	case Corrected:
		e.After.Seats = slices.Clone(e.After.Seats)
		for i := range e.After.Seats {
			e.After.Seats[i].ScoredAt = max(e.After.Seats[i].ScoredAt-by, 0)
		}
		return e
	}
	return event
}
