package engine

import "slices"

// reader plays a scorepad again from its start, by the steps that its events took.
type reader struct {
	State
	changes []*TableChange // that it has yet to come to, the earliest first
	decided bool
}

func newReader(s State) *reader {
	r := &reader{State: State{Setup: s.Setup, Status: Playing, Starter: s.Starter, rearranged: s.rearranged, rereading: true}}
	for _, p := range s.Players {
		if p.AddedAt == 0 {
			r.Players = append(r.Players, Player{Occupant: p.Occupant})
		}
	}
	for c := s.Changed; c != nil; c = c.before {
		r.changes = append(r.changes, c)
	}
	slices.Reverse(r.changes)
	r.beginPlay()
	return r
}

// read plays the next lines, and writes on each what it comes to.
func (r *reader) read(lines sheet) {
	for i := range lines {
		l := &lines[i]
		r.changeBefore(l.version)
		l.penalty, l.penalised = 0, false
		l.struck = r.decided || l.seat != r.Turn.Seat
		if !l.struck {
			r.play(l)
		}
		l.score = r.Players[l.seat].Score
	}
}

func (r *reader) play(l *line) {
	r.Version, l.round = l.version, r.Turn.Round
	switch {
	case l.end == EndResigned: // which is among the changes
	case l.end == EndTimedOut:
		r.State = TimedOut{Seat: l.seat}.apply(r.State)
	case l.end == EndPassed:
		r.endTurn(EndPassed)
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
	if r.EndingBegun() {
		_, _, r.decided = r.outcome()
	}
}

func (r *reader) changeBefore(version int) {
	for len(r.changes) > 0 && r.changes[0].Version < version {
		r.Version = r.changes[0].Version
		r.change(r.changes[0].Event)
		r.changes = r.changes[1:]
		if !r.decided {
			_, _, r.decided = r.outcome()
		}
	}
}

// change passes over what could not have happened by now.
func (r *reader) change(event Event) {
	possible, open := !r.decided, !r.decided && !r.EndingBegun()
	switch e := event.(type) {
	case Added:
		// An agreed score follows the leader's down: to strike the seat out for it would cost someone their whole game.
		e.Score = min(e.Score, r.LeadingScore()) * one(open)
		r.State = e.apply(r.State)
		r.Players[e.Seat].Resigned, r.Players[e.Seat].Absent = !open, !open // it keeps its number
		return
	case Resigned:
		possible = possible && !r.Players[e.Seat].Resigned && !r.LeftAlone()
	case Returned:
		possible = open && r.Players[e.Seat].Resigned
	case Reordered:
		possible = open
	}
	if possible {
		r.State = event.apply(r.State)
	}
}

// sheetState is how the game stands once every line has been read.
func (r *reader) sheetState() SheetState {
	r.changeBefore(MaxEvents + 1)
	after := SheetState{Seat: r.Turn.Seat, Closing: r.Closing, Seats: make([]SeatState, len(r.Players))}
	for seat, p := range r.Players {
		after.Seats[seat] = SeatState{
			Score: p.Score, Turns: p.Turns, Banked: p.Banked, ScoredAt: p.scoredAt,
			Busts: p.Busts, BustRun: p.BustRun, TimeOuts: p.TimeOuts, Owed: p.Owed, Resigned: p.Resigned,
			Start: p.Start, Absent: p.Absent, Beaten: p.Beaten,
		}
	}
	if r.rearranged {
		after.Table = &TableState{Round: r.Turn.Round, Played: r.roundPlayed, Order: r.Order(), NextOrder: r.NextOrder(), TimeCalled: r.TimeCalled}
	}
	return after
}
