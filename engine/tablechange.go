package engine

import "slices"

// TableChange is a resignation, or any other event that changed who plays or for how long. Each links to the one before it, as turns do.
type TableChange struct {
	Event   Event
	Version int

	before *TableChange
}

// Rearranged reports whether the table has changed by more than resignations, so that odds for a usual game do not hold for it.
func (s State) Rearranged() bool { return s.rearranged }

// noteChange is called before the event has changed anything but the version.
func (s *State) noteChange(e Event) {
	if s.rereading {
		return
	}
	s.markChange()
	if s.undo != nil {
		switch e := e.(type) {
		case Resigned:
			s.undo.by = e.Seat
		case Returned:
			s.undo.by = e.Seat
		default:
			s.undo.hostOnly = true
		}
	}
	_, resigned := e.(Resigned)
	s.Changed, s.rearranged = &TableChange{e, s.Version, s.Changed}, s.rearranged || !resigned
}

// NextSlot is that of a seat which is added now.
func (s State) NextSlot() int { return max(len(s.Setup.Seats), s.Players[len(s.Players)-1].Slot+1) }

func (e Added) apply(s State) State {
	s.noteChange(e)
	s.seating = &seating{append(s.Order(), e.Seat), append(s.NextOrder(), e.Seat)}
	p := Player{Occupant: Occupant{Kind: Local, Player: s.Setup.Host}, Slot: s.NextSlot(), Score: e.Score, Start: e.Score, AddedAt: s.Version}
	if e.Score > 0 {
		p.scoredAt = s.Version
	}
	s.Players = append(slices.Clip(s.Players), p)
	return s
}

func (Passed) apply(s State) State {
	s.markMove(nil)
	s.endTurn(EndPassed)
	return s
}

func (e Returned) apply(s State) State {
	s.noteChange(e)
	p := s.edit(e.Seat)
	p.Resigned, p.Absent, p.TimeOuts = false, false, 0
	return s
}

func (e Reordered) apply(s State) State {
	s.noteChange(e)
	if s.RoundBegun() {
		s.seating = &seating{s.Order(), e.Seats}
		return s
	}
	s.seating = &seating{e.Seats, e.Seats}
	first, _ := s.firstToPlay(0)
	s.beginTurn(first)
	return s
}

func (e TimeCalled) apply(s State) State {
	s.noteChange(e)
	s.TimeCalled = true
	if s.undo != nil && s.Setup.InTournament() {
		s.undo.bell = true
	}
	return s
}

func (e Cancelled) apply(s State) State {
	s.noteChange(e)
	return s
}

// Cancelled reports whether the people at the table ended the game themselves, with no result.
func (s State) Cancelled() bool {
	if s.Changed == nil || s.Settled() {
		return false
	}
	_, cancelled := s.Changed.Event.(Cancelled)
	return cancelled || s.TimeCalled && s.Unplayed()
}
