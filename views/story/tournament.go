package story

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// This file tells of a tournament's table.

// Arranges reports whether the viewer may change the table's seats, or end it.
func (s *Story) Arranges() bool { return s.Organiser || !s.Setup.InTournament() && s.Runs() }

// Winners lists the winner, or all who share the win.
func (s *Story) Winners() []engine.Seat {
	return slices.DeleteFunc(s.Order(), func(seat engine.Seat) bool { return !s.Won(seat) })
}

func (s *Story) sharedWin() words.Text {
	return words.Plain(parts.Pick(slices.ContainsFunc(s.Result.Winners, s.IsYou), s.W.PlacingYouShare(), s.W.PlacingSharedWin()))
}

func (s *Story) levelAtTheTop() words.Text {
	names := make([]string, len(s.Result.Winners))
	for i, seat := range s.Result.Winners {
		names[i] = s.Name(seat)
	}
	return s.W.PlacingLevel(s.W.And(names), s.Players[*s.Result.Winner].Score)
}

// noTableResult also says what to do about it.
func (s *Story) noTableResult() string {
	switch bell := s.TimeCalled && s.Unplayed() && !s.Settled(); {
	case s.Replaced:
		return s.W.PlacingReplaced()
	case s.Scorepad() && bell:
		return s.W.TournamentBellRung() + " " + s.W.PlacingHandIn()
	case s.Scorepad():
		return s.W.PlacingHandIn()
	case bell:
		return s.W.PlacingBellFirst()
	case s.Cancelled():
		return s.W.StoryCancelled()
	}
	return s.W.StoryAbandoned()
}

// playsOnAlone is said at the start of each such turn, until the dice have more to say.
func (s *Story) playsOnAlone() words.Text {
	if !s.LeftAlone() || s.Turn.Throws > 0 {
		return words.Text{}
	}
	return s.W.PlacingAlone(s.Who(s.Turn.Seat))
}

// putOutByTheClock says that a seat has let its last turn run out.
func (s *Story) putOutByTheClock(seat engine.Seat) words.Text {
	if s.Setup.InTournament() {
		return s.W.PlacingTimedOut(s.Who(seat))
	}
	return s.W.StoryTimedOutAgain(s.Who(seat))
}
