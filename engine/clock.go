package engine

import "time"

// MoveTime is how long the mover has for this move, or 0 where no clock runs.
func (s State) MoveTime() time.Duration {
	if s.Status != Playing || s.Setup.Clock == 0 || s.Mover().Kind.Computer() {
		return 0
	}
	seconds := s.Setup.Clock
	if s.Turn.Number == 1 && s.Turn.Throws == 0 {
		seconds = max(seconds, FirstMoveClock)
	}
	return time.Duration(seconds) * time.Second
}

// KeepsClock reports whether the mover's time runs on through an event, as it
// does when someone else resigns. Any other event starts it again.
func (s State) KeepsClock(e Event) bool {
	resigned, ok := e.(Resigned)
	return ok && resigned.Seat != s.Turn.Seat
}
