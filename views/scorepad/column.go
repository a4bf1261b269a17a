package scorepad

import (
	"slices"

	"tenthousand/engine"
)

// mostRounds bounds the sheet. A usual game has about twenty.
const mostRounds = 200

// box is one place on the sheet: an entry, the turn that is due, or an agreed start, whose Points are the score.
type box struct {
	engine.Entry
	due, start bool
}

func boxFor(turn engine.Turn) box {
	return box{Entry: engine.Entry{PastTurn: engine.PastTurn{Turn: turn}}}
}

// column is a seat's boxes, by round. It has none for a round that the seat missed, and two where one was struck out.
type column []box

// columns are by seat.
func (s Sheet) columns() []column {
	columns := make([]column, len(s.Players))
	for seat, entries := range s.Sheet() {
		columns[seat] = s.column(engine.Seat(seat), entries)
	}
	_, last := span(columns)
	for seat, c := range columns {
		columns[seat] = c.from(last - mostRounds + 1)
	}
	return columns
}

func (s Sheet) column(seat engine.Seat, entries []engine.Entry) (c column) {
	for _, e := range entries {
		c = append(c, box{Entry: e})
	}
	if s.Status == engine.Playing && s.Turn.Seat == seat {
		due := boxFor(s.Turn)
		due.due = true
		c = append(c, due)
	}
	slices.SortStableFunc(c, func(a, b box) int { return a.Round - b.Round })
	if agreed := s.Players[seat].Start; agreed > 0 {
		start := boxFor(engine.Turn{Seat: seat, Points: agreed, Round: s.Turn.Round - 1})
		start.start = true
		if len(c) > 0 {
			start.Round = c[0].Round - 1
		}
		c = slices.Insert(c, 0, start)
	}
	return c
}

func (c column) from(round int) column {
	at, _ := slices.BinarySearchFunc(c, round, func(b box, round int) int { return b.Round - round })
	return c[at:]
}

func (c column) in(round int) column {
	rest := c.from(round)
	return rest[:len(rest)-len(rest.from(round+1))]
}

// recent is the last few entries that count.
func (c column) recent() []box {
	const most = 3
	counted := slices.DeleteFunc(slices.Clone(c), func(b box) bool { return b.due || b.start || b.Struck })
	return counted[max(len(counted)-most, 0):]
}

// span is the first and the last round that have a box. With none, the first is after the last.
func span(columns []column) (first, last int) {
	first, last = engine.MaxEvents, -1
	for _, c := range columns {
		if len(c) > 0 {
			first, last = min(first, c[0].Round), max(last, c[len(c)-1].Round)
		}
	}
	return first, last
}
