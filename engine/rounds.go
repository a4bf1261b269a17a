package engine

import "slices"

// Under turns, the last round is the ending: it is Closing, and everyone is Owed a turn. So is each extra round for a tie.

// Alone reports whether the game has one seat. It then has no winner, and its result is its score.
func (s State) Alone() bool { return len(s.Players) == 1 }

// PlayingOff reports whether the turns have all been played, and those who were level at the top are having more.
func (s State) PlayingOff() bool {
	return !s.Setup.Rules.Races() && s.Turn.Round > s.Setup.Rules.Turns && s.CheckPlaying() == nil
}

// TurnsLeft counts the turns that a seat is sure to have under turns, with any that it is playing.
func (s State) TurnsLeft(seat Seat) int {
	p, inThisRound := s.Players[seat], one(s.placeOf(seat) >= s.placeOf(s.Turn.Seat))
	switch {
	case p.Resigned || s.Status != Playing:
		return 0
	case s.Closing:
		return one(p.Owed)
	case s.TimeCalled:
		return inThisRound
	}
	return s.Setup.Rules.Turns - s.Turn.Round + inThisRound
}

// Contenders lists the seats that can still win.
func (s State) Contenders() []Seat {
	return s.seats(func(p Player) bool { return !p.Resigned && !p.Beaten })
}

// prepareRound says who plays a round that is about to begin, once the last has been reached. The caller has made s.Players its own.
func (s *State) prepareRound(round int) {
	if s.Setup.Rules.Races() || round < s.Setup.Rules.Turns || s.TimeCalled && !s.Closing {
		return
	}
	extra := s.Closing
	if extra && s.Setup.InTournament() { // where a tie stands
		return
	}
	if extra {
		s.beatThoseBehind()
	}
	s.Closing = true
	if contenders := s.Contenders(); !extra || len(contenders) > 1 {
		for _, seat := range contenders {
			s.Players[seat].Owed = true
		}
	}
}

func (s *State) beatThoseBehind() {
	contenders := s.Contenders()
	scores := make([]int, len(contenders))
	for i, seat := range contenders {
		scores[i] = s.Players[seat].Score
		if penalty, due := s.penaltyOf(seat); due { // its event follows the bust that ended the round
			scores[i] -= penalty.Points
		}
	}
	for i, seat := range contenders {
		s.Players[seat].Beaten = scores[i] < slices.Max(scores)
	}
}
