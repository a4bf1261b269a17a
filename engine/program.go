package engine

import "slices"

// ByProgram is a roll, a bank, an entry or a resignation that a program has sent. The first event of a seat's first
// such move has Program set. The mark is no event of its own, so versions run as in any game, and no undo takes it back.
type ByProgram struct{ Command }

func (c ByProgram) decide(d *decision) error {
	if err := c.Command.decide(d); err != nil {
		return err
	}
	for i, e := range d.events {
		if marked, seat, _ := withMark(e); marked != nil && !d.IsProgram(seat) {
			d.events[i] = marked
			d.noteProgram(seat, true)
			break
		}
	}
	return nil
}

// MarksProgram reports whether an event begins a seat's first move [ByProgram].
func MarksProgram(event Event) bool {
	_, _, had := withMark(event)
	return had
}

// withMark is an event with Program set, its seat, and whether it was set already. It is nil for one that begins no move.
func withMark(event Event) (marked Event, seat Seat, had bool) {
	switch e := event.(type) {
	case TookOver:
		had, e.Program = e.Program, true
		return e, e.Seat, had
	case Rolled:
		had, e.Program = e.Program, true
		return e, e.Seat, had
	case Kept:
		had, e.Program = e.Program, true
		return e, e.Seat, had
	case Entered:
		had, e.Program = e.Program, true
		return e, e.Seat, had
	case Resigned:
		had, e.Program = e.Program, true
		return e, e.Seat, had
	}
	return nil, 0, false
}

func (s *State) noteProgram(seat Seat, marked bool) {
	if marked {
		s.programs |= 1 << seat
	}
}

// HasProgram reports whether a program has moved in the game, which then counts on no public board.
func (s State) HasProgram() bool { return s.programs != 0 }

// IsProgram reports whether a program has moved for a seat.
func (s State) IsProgram(seat Seat) bool { return s.programs>>seat&1 == 1 }

// RanProgram reports whether a program has moved for any of a player's seats.
func (s State) RanProgram(player PlayerID) bool {
	return slices.ContainsFunc(s.SeatsOf(player), s.IsProgram)
}
