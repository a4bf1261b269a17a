package engine

// Adjust is [Correct] as earlier releases decided it. Only the checking of a game that they stored has a use for it.
type Adjust Correct

func (c Adjust) decide(d *decision) error {
	if err := Correct(c).check(d.State); err != nil {
		return err
	}
	lines := d.written()
	at := lines.find(c.Seat, c.Turn)
	if at < 0 || d.reread() {
		return ErrNoSuchEntry
	}
	was := lines[at].adjustedPoints()
	switch room := d.Setup.Rules.Room(d.Players[c.Seat].Score, -was); {
	case c.Points > room:
		return correctionTooMuch(c.Points, room)
	case c.Points != was:
		d.emit(Adjusted{Change{Seat: c.Seat, Turn: c.Turn, Points: c.Points, Was: was}})
	}
	return nil
}

func (e Adjusted) apply(s State) State {
	s.noteCorrection(e.Change, true)
	p := s.edit(e.Seat)
	p.Score, p.Banked, p.scoredAt = max(p.Score+e.Points-e.Was, 0), p.Banked+e.Points-e.Was, s.Version
	p.Busts += one(e.Points == 0) - one(e.Was == 0)
	s.callOffUnearnedClosing()
	if !s.Closing && !p.Resigned && s.Setup.Rules.Reached(p.Score) {
		s.beginClosing(e.Seat)
		if !s.Mover().Owed {
			s.passDice()
		}
	}
	return s
}

// adjustedPoints is what a line counts for where corrections add a difference.
func (l line) adjustedPoints() int { return l.points * one(l.corrected || l.end == EndBanked) }

// addUp gives totals to a sheet whose corrections added differences. Each seat's
// last is its score, which never went below 0, so the two can part.
func (lines sheet) addUp(players []Player) {
	var last [MaxPadSeats]*line
	for i := range lines {
		l := &lines[i]
		l.score = l.adjustedPoints() - l.penalty
		if last[l.seat] != nil {
			l.score += last[l.seat].score
		} else {
			l.score += players[l.seat].Start
		}
		l.score = max(l.score, 0)
		last[l.seat] = l
		if l.corrected {
			l.end = EndBusted
			if l.points > 0 {
				l.end = EndBanked
			}
		}
	}
	for seat, p := range players {
		if last[seat] != nil {
			last[seat].score = p.Score
		}
	}
}
