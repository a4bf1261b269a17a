package engine

import "slices"

// Correction is a change to the sheet. Each links to the one before it, as turns do.
type Correction struct {
	Corrected
	Version int

	before *Correction
}

// Entry is one turn as the sheet has it now, with any correction.
type Entry struct {
	PastTurn  // as it was played, but for its Points, which are 0 unless they count
	Total     int
	Corrected bool
}

// Correctable reports whether the turn was entered, rather than passed or resigned.
func (e Entry) Correctable() bool { return e.End == EndBanked || e.End == EndBusted }

// Sheet lists a seat's turns from the first. The totals add the entries up, and
// the last is the score: a correction never takes it below 0, so the two can part.
func (s State) Sheet(seat Seat) []Entry {
	var entries []Entry
	for t := s.Last; t != nil; t = t.before {
		if t.Seat == seat && t.End != EndResigned {
			entry := Entry{PastTurn: *t}
			entry.Points *= one(t.End == EndBanked)
			entries = append(entries, entry)
		}
	}
	slices.Reverse(entries)
	for c := s.Correction; c != nil; c = c.before {
		if c.Seat == seat && c.Turn <= len(entries) && !entries[c.Turn-1].Corrected {
			entries[c.Turn-1].Points, entries[c.Turn-1].Corrected = c.Points, true
		}
	}
	total := 0
	for i := range entries {
		total = max(total+entries[i].Points-entries[i].Penalty, 0)
		if entries[i].Total = total; i == len(entries)-1 {
			entries[i].Total = s.Players[seat].Score
		}
	}
	return entries
}

// Entry returns one of a seat's turns, and whether there is such a one to correct.
func (s State) Entry(seat Seat, turn int) (Entry, bool) {
	if sheet := s.Sheet(seat); 1 <= turn && turn <= len(sheet) && sheet[turn-1].Correctable() {
		return sheet[turn-1], true
	}
	return Entry{}, false
}
