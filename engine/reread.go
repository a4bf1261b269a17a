package engine

import "slices"

// reader plays a scorepad again from its start, by the steps that its events took.
type reader struct {
	State
	resignations []resignation // that it has yet to come to, the earliest first
	decided      bool
}

type resignation struct {
	seat    Seat
	version int
}

func newReader(s State) *reader {
	r := &reader{State: State{Setup: s.Setup, Status: Playing, Starter: s.Starter, Players: make([]Player, len(s.Players)), rereading: true}}
	for seat, p := range s.Players {
		r.Players[seat].Occupant = p.Occupant
		if p.resignedAt > 0 {
			r.resignations = append(r.resignations, resignation{Seat(seat), p.resignedAt})
		}
	}
	slices.SortFunc(r.resignations, func(a, b resignation) int { return a.version - b.version })
	r.beginTurn(s.Starter)
	return r
}

// read plays the next lines, and writes on each what it comes to.
func (r *reader) read(lines sheet) {
	for i := range lines {
		l := &lines[i]
		r.resignBefore(l.version)
		l.penalty, l.penalised = 0, false
		l.struck = r.decided || l.seat != r.Turn.Seat
		if !l.struck {
			r.play(l)
		}
		l.score = r.Players[l.seat].Score
	}
}

func (r *reader) play(l *line) {
	r.Version = l.version
	switch {
	case l.end == EndResigned: // which is among the resignations
	case l.end == EndTimedOut:
		r.State = TimedOut{Seat: l.seat}.apply(r.State)
	case r.padBust(l.points):
		r.lose()
		l.end = EndBusted
		if penalty, due := r.penaltyOf(l.seat); due {
			r.penalise(penalty)
			l.penalty, l.penalised = penalty.Points, true
		}
	default:
		r.bank(l.points)
		l.end = EndBanked
	}
	if r.Closing {
		_, _, r.decided = r.outcome()
	}
}

func (r *reader) resignBefore(version int) {
	for !r.decided && len(r.resignations) > 0 && r.resignations[0].version < version {
		r.State = Resigned{Seat: r.resignations[0].seat}.apply(r.State)
		r.resignations = r.resignations[1:]
		_, _, r.decided = r.outcome()
	}
}

// sheetState is how the game stands once every line has been read.
func (r *reader) sheetState() SheetState {
	r.resignBefore(MaxEvents + 1)
	after := SheetState{Seat: r.Turn.Seat, Closing: r.Closing, Seats: make([]SeatState, len(r.Players))}
	for seat, p := range r.Players {
		after.Seats[seat] = SeatState{
			Score: p.Score, Turns: p.Turns, Banked: p.Banked, ScoredAt: p.scoredAt,
			Busts: p.Busts, BustRun: p.BustRun, TimeOuts: p.TimeOuts, Owed: p.Owed, Resigned: p.Resigned,
		}
	}
	return after
}
