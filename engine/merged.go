package engine

import "slices"

// Named lists the players whom the game names, in the order of their ids.
func (s State) Named() []PlayerID {
	named := []PlayerID{s.Setup.Host}
	for _, p := range s.Setup.Seats {
		named = append(named, p.Player)
	}
	for _, p := range s.Players {
		named = append(named, p.Player)
	}
	slices.Sort(named)
	return slices.DeleteFunc(slices.Compact(named), func(id PlayerID) bool { return !s.Setup.IsPlayer(id) })
}

// Merged is the state that the events would have led to, had they named the heir wherever they name the absorbed player.
func (s State) Merged(absorbed, heir PlayerID) State {
	pass := func(id *PlayerID) {
		if *id == absorbed {
			*id = heir
		}
	}
	for at := &s; ; at = &at.undo.state {
		at.Setup.Seats, at.Players = slices.Clone(at.Setup.Seats), slices.Clone(at.Players)
		pass(&at.Setup.Host)
		for i := range at.Setup.Seats {
			pass(&at.Setup.Seats[i].Player)
		}
		for i := range at.Players {
			pass(&at.Players[i].Player)
		}
		if at.undo == nil {
			return s
		}
		at.undo = new(*at.undo)
	}
}

// Uncounted reports whether a person's seat earns them nothing, neither a win nor a loss. That is so where two players
// have become one, and so have met themselves or had the same throws twice. It takes nothing from anyone else at the table.
func (s State) Uncounted(seat Seat) bool {
	own := s.Players[seat]
	return own.Kind == Person && (s.Repeat || len(s.seats(func(p Player) bool { return p.Kind == Person && p.Player == own.Player })) > 1)
}

// Counted lists the seats that are people's own, and not [State.Uncounted].
func (s State) Counted() []Seat {
	return slices.DeleteFunc(s.seats(func(p Player) bool { return p.Kind == Person }), s.Uncounted)
}
