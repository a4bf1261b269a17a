package engine

import "slices"

// Entry is one turn as the sheet has it now.
type Entry struct {
	PastTurn // with the Points that are written, which count only if it ended in a bank

	Corrected bool
	Was       int  // before its latest correction
	Struck    bool // it could not have been played, had the sheet been right at the time
}

// Correctable reports whether the turn was entered, rather than passed, and still counts.
func (e Entry) Correctable() bool { return !e.Struck && (e.End == EndBanked || e.End == EndBusted) }

// Sheet lists each seat's turns from the first. One that is struck out can share its round with another.
func (s State) Sheet() [][]Entry {
	columns := make([][]Entry, len(s.Players))
	for _, l := range s.lines() {
		if l.end != EndResigned {
			columns[l.seat] = append(columns[l.seat], l.entry())
		}
	}
	return columns
}

// Entry returns one of a seat's turns, and whether there is such a one to correct.
func (s State) Entry(seat Seat, turn int) (Entry, bool) {
	lines := s.lines()
	if at := lines.find(seat, turn); at >= 0 && !lines[at].struck {
		return lines[at].entry(), true
	}
	return Entry{}, false
}

// StruckOut counts the turns that corrections have taken out of the game.
func (s State) StruckOut() (turns int) {
	for _, l := range s.lines() {
		turns += one(l.struck && l.end != EndResigned)
	}
	return turns
}

// sheet is a scorepad's turns in the order of play.
type sheet []line

// line is an [Entry] without what only thrown dice have, since a long sheet is read at every correction.
type line struct {
	seat                         Seat
	number, round, version       int
	points, was, score, penalty  int
	end                          TurnEnd
	corrected, struck, penalised bool
}

func (l line) entry() Entry {
	turn := Turn{Seat: l.seat, Number: l.number, Round: l.round, Points: l.points}
	return Entry{
		PastTurn:  PastTurn{Turn: turn, End: l.end, Score: l.score, Version: l.version, Penalty: l.penalty, Penalised: l.penalised},
		Corrected: l.corrected, Was: l.was, Struck: l.struck,
	}
}

// reread reports whether the game is what reading its sheet again makes it.
func (s State) reread() bool { return s.Correction != nil && !s.Correction.adjusted }

// lines is the sheet with what each entry comes to.
func (s State) lines() sheet {
	lines := s.written()
	if s.reread() {
		newReader(s).read(lines)
	} else if s.Correction != nil {
		lines.addUp(s.Players)
	}
	return lines
}

// written is the sheet with each entry's latest points. The rest of a line is still as it was played.
func (s State) written() sheet {
	turns := len(s.Players)
	for _, p := range s.Players {
		turns += min(p.Turns, MaxEvents)
	}
	lines := make(sheet, 0, turns)
	for t := s.Last; t != nil; t = t.before {
		lines = append(lines, line{
			seat: t.Seat, round: t.Round, version: t.Version, points: t.Points, end: t.End,
			score: t.Score, penalty: t.Penalty, penalised: t.Penalised,
		})
	}
	slices.Reverse(lines)
	columns := make([][]int32, len(s.Players))
	for i := range lines {
		l := &lines[i]
		l.number = len(columns[l.seat]) + 1
		if l.end != EndResigned {
			columns[l.seat] = append(columns[l.seat], int32(i))
		}
	}
	for c := s.Correction; c != nil; c = c.before {
		if column := columns[c.Seat]; c.Turn <= len(column) && !lines[column[c.Turn-1]].corrected {
			l := &lines[column[c.Turn-1]]
			l.points, l.was, l.corrected = c.Points, c.Was, true
		}
	}
	return lines
}

// find is the place of a turn that was entered, or -1.
func (lines sheet) find(seat Seat, turn int) int {
	return slices.IndexFunc(lines, func(l line) bool {
		return l.seat == seat && l.number == turn && (l.end == EndBanked || l.end == EndBusted)
	})
}
