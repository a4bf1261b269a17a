package engine

import "time"

// OverDays reports whether a clock, in seconds, is for people who are not there at the same time.
func OverDays(clock int) bool { return clock == OneDay || clock == ThreeDays }

// FirstClock is the seconds for each player's first move. Strangers and entrants have no link to send, so they get no more.
func (s Setup) FirstClock() int {
	if s.Clock == 0 || s.Met == Paired || s.InTournament() {
		return s.Clock
	}
	return max(s.Clock, FirstMoveClock)
}

// MoveTime is how long the mover has for this move, or 0 where no clock runs.
func (s State) MoveTime() time.Duration {
	if s.Status != Playing || s.Setup.Clock == 0 || s.Mover().Kind.Computer() {
		return 0
	}
	seconds := s.Setup.Clock
	if s.Turn.Number == 1 && s.Turn.Throws == 0 {
		seconds = s.Setup.FirstClock()
	}
	return time.Duration(seconds) * time.Second
}

// KeepsClock reports whether the mover's time runs on through an event, as it
// does when someone else resigns or time is called. Any other event starts it again.
func (s State) KeepsClock(e Event) bool {
	switch e := e.(type) {
	case Resigned:
		return e.Seat != s.Turn.Seat
	case TimeCalled:
		return s.Setup.InTournament()
	}
	return false
}
