package review

import "tenthousand/engine"

// ledger builds a review. Every change in a seat's worth is booked to one line of its summary, which is why they add up to the result.
type ledger struct{ Review }

// book moves the seats to new worths. A seat that had none starts there.
func (l *ledger) book(version int, by engine.Seat, cause Cause, worths []float64) {
	for seat, worth := range worths {
		if seat == len(l.Players) {
			l.Players = append(l.Players, Summary{Start: worth})
		} else {
			l.Players[seat].gain(worth-l.Points[len(l.Points)-1].Worths[seat], cause, engine.Seat(seat) == by)
		}
	}
	to := Point{Version: version, Seat: by, Cause: cause}
	copy(to.Worths[:], worths)
	l.Points = append(l.Points, to)
}

func (s *Summary) gain(worth float64, cause Cause, own bool) {
	switch {
	case cause == ByTable:
		s.Table += worth
	case cause == ByThrow && own:
		s.Luck += worth
	case cause == ByThrow:
		s.Others.Throws += worth
	case cause == ByChoice && own:
		s.Errors -= worth
	case cause == ByChoice:
		s.Others.Errors += worth
	case own:
		s.Forfeited -= worth
	default:
		s.Others.Forfeits += worth
	}
}
