package engine

import "slices"

// Evolve returns the state after one more event, leaving s as it was. It trusts
// the event: use [Fold] for events that come from outside the process.
func Evolve(s State, e Event) State {
	s.Version++
	return e.apply(s)
}

func (e Created) apply(s State) State {
	s.Setup, s.Status = e.Setup, Waiting
	s.Players = make([]Player, len(e.Seats))
	for i, place := range e.Seats {
		s.Players[i] = Player{Occupant: place, Slot: i}
	}
	return s
}

func (e Joined) apply(s State) State {
	p := s.edit(e.Seat)
	if p.Kind == Open {
		p.Kind = Person
	}
	p.Player, p.Invited, p.Resigned = e.Player, false, false
	return s
}

func (e Left) apply(s State) State {
	p := s.edit(e.Seat)
	p.Occupant, p.Resigned = s.Setup.Seats[e.Seat], p.Invited
	return s
}

func (e Started) apply(s State) State {
	s.Players = slices.DeleteFunc(slices.Clone(s.Players), Player.Empty)
	s.Status, s.Starter, s.RollOff = Playing, e.Seat, e.RollOff
	s.beginPlay()
	return s
}

func (e TookOver) apply(s State) State {
	s.noteProgram(e.Seat, e.Program)
	s.markMove(nil)
	s.Turn.Taken, s.Turn.Points, s.Turn.Tray = Offer{e.Points, e.Dice}, e.Points, s.Last.setAside()
	return s
}

func (e Rolled) apply(s State) State {
	s.noteProgram(e.Seat, e.Program)
	if s.Turn.Throws == 0 && s.Turn.Taken == (Offer{}) {
		s.markMove(nil)
	}
	t := &s.Turn
	t.Tray = t.setAside()
	t.Throws, t.Throw, t.ThrownAt, t.Kept = e.Throw, e.Faces, s.Version, nil
	return s
}

func (e Kept) apply(s State) State {
	s.noteProgram(e.Seat, e.Program)
	s.markMove(e.Faces)
	t := &s.Turn
	t.Kept = e.Faces
	t.Points += e.Points
	if len(t.Kept) == len(t.Throw) {
		t.HotDice++
	}
	return s
}

func (e Banked) apply(s State) State {
	s.bank(e.Points)
	return s
}

func (s *State) bank(points int) {
	p := s.edit(s.Turn.Seat)
	p.Score += points
	p.Banked += points
	p.scoredAt, p.BustRun = s.Version, 0
	if !s.Closing && s.Setup.Rules.Reached(p.Score) {
		s.beginClosing(s.Turn.Seat)
	}
	s.endTurn(EndBanked)
}

func (Busted) apply(s State) State {
	s.lose()
	return s
}

func (s *State) lose() {
	p := s.edit(s.Turn.Seat)
	p.Busts++
	p.BustRun++
	s.endTurn(EndBusted)
}

func (e Penalised) apply(s State) State {
	s.penalise(e)
	last := *s.Last
	last.Score, last.Penalty, last.Penalised = s.Players[e.Seat].Score, e.Points, true
	s.Last = &last
	return s
}

func (s *State) penalise(e Penalised) {
	p := s.edit(e.Seat)
	p.Score, p.BustRun = p.Score-e.Points, 0
	// Only after an [Adjusted] can a last turn be that of the one player at the target.
	if s.Closing {
		s.callOffUnearnedClosing()
		if !s.Closing {
			s.Turn.Seat = e.Seat
			s.passDice()
		}
	}
}

func (e Wiped) apply(s State) State {
	p := s.edit(e.Seat)
	p.Busts++
	p.Score = 0
	s.endTurn(EndWiped)
	return s
}

func (e TimedOut) apply(s State) State {
	s.undo = nil
	s.edit(e.Seat).TimeOuts++
	s.endTurn(EndTimedOut)
	return s
}

func (e Resigned) apply(s State) State {
	s.noteProgram(e.Seat, e.Program)
	s.noteChange(e)
	if s.Players[e.Seat].TimeOuts >= s.Setup.MostTimeOuts() { // it is one with the time-out, which stands
		s.undo = nil
	}
	p := s.edit(e.Seat)
	// After the game's last turn the dice stay with a seat that has no turn to end.
	moving := e.Seat == s.Turn.Seat && (p.Owed || !s.Closing)
	p.Resigned, p.Owed = true, false
	s.callOffUnearnedClosing()
	if moving {
		s.endTurn(EndResigned)
	}
	return s
}

func (Undone) apply(s State) State {
	before := s.undo.state
	before.Version, before.programs = s.Version, s.programs
	return before
}

func (e Finished) apply(s State) State {
	if e.Reason == SixOfAKind {
		s.endTurn(EndSixWin)
	}
	if e.Reason == LastOneLeft && s.Setup.InTournament() { // it stands for their resigning
		s.markChange()
	}
	if e.Reason == Abandoned && !s.Cancelled() {
		s.undo = nil
	}
	s.Status, s.Result = Over, e
	return s
}
