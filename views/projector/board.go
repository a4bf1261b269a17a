package projector

import (
	"slices"
	"time"

	"tenthousand/app/tournament"
)

// The room for a list, in the units of static/tv/projector.css: a hundredth of a wide screen.
const (
	boardWidth, boardHeight = 93.0, 41.0
	besideEntry             = 57.0 // the width that the QR code leaves
	columnGap               = 1.5
)

const (
	// A board's type is as large as its rows allow. The most rows are what can be read from the back of a hall.
	fewestRows, mostRows = 4, 13
	mostColumns          = 4
	rowHeight            = 1.3 // ems
	tablesOnAPage        = 75
)

// entry is one person on a board.
type entry struct {
	*tournament.Entrant
	name     string
	table    int
	standing tournament.Standing
	fit
}

// board is a list of people, cut into pages of columns.
type board struct {
	rows, columns int
	pages         [][][]entry
	pace          time.Duration
}

func (b board) reel() reel { return reel{len(b.pages), b.pace} }

// space is the width of a board, and the ems of each row that are not for the name.
type space struct{ width, taken float64 }

// layOut finds the largest type in which a list is one page with no word broken. Failing that, it has the fewest pages in the smallest.
func layOut(entries []entry, in space, pace time.Duration) board {
	names := make([]measured, len(entries))
	for i, e := range entries {
		names[i] = measure(e.name)
	}
	var best board
	for rows := fewestRows; rows <= mostRows; rows++ {
		for columns := 1; columns <= mostColumns; columns++ {
			if rows < mostRows && rows*columns < len(entries) {
				continue
			}
			b := board{rows: rows, columns: columns, pace: pace}
			whole, possible := b.fill(entries, names, in)
			if possible && whole && len(b.pages) == 1 {
				return b
			}
			if possible && rows == mostRows && (best.pages == nil || len(b.pages) < len(best.pages)) {
				best = b
			}
		}
	}
	return best
}

// fill deals the entries into columns, a row for each line of a name. It reports whether every word is whole, and
// whether the board will do at all: beyond a single column, it will not if more than a few names need a second line.
func (b *board) fill(entries []entry, names []measured, in space) (whole, possible bool) {
	const few = 4 // one in so many
	em := boardHeight / float64(b.rows) / rowHeight
	room := (in.width-columnGap*float64(b.columns-1))/float64(b.columns)/em - in.taken
	if room < 1 {
		return false, false
	}
	columns, used, extra, broken := [][]entry{nil}, 0, 0, false
	for i, e := range entries {
		e.fit = names[i].fitInto(room)
		if used += e.lines; used > b.rows {
			columns, used = append(columns, nil), e.lines
		}
		columns[len(columns)-1] = append(columns[len(columns)-1], e)
		extra, broken = extra+e.lines-1, broken || e.broken
		if e.lines > mostLines && b.columns > 1 {
			return false, false
		}
	}
	b.pages = slices.Collect(slices.Chunk(columns, b.columns))
	return !broken, extra*few <= len(entries) || b.columns == 1 && b.rows == mostRows
}

// entrants is everyone who has entered, each beside their face.
func (s Show) entrants() board {
	var entries []entry
	for _, e := range s.Alphabetical(slices.Clone(s.T.Entrants)) {
		entries = append(entries, entry{Entrant: e, name: s.Name(e)})
	}
	in := space{boardWidth, padding + faceWidth}
	if s.Entry != nil {
		in.width = besideEntry
	}
	return layOut(entries, in, glance)
}

// seats is the people at some tables, each beside their table's number.
func (s Show) seats(tables []tournament.Table) board {
	var seated []*tournament.Entrant
	at := make([]int, len(s.T.Entrants))
	for _, table := range tables {
		for _, seat := range table.Seats {
			seated, at[seat.Index] = append(seated, seat.Entrant), table.Number
		}
	}
	var entries []entry
	for _, e := range s.Alphabetical(seated) {
		entries = append(entries, entry{Entrant: e, name: s.Name(e), table: at[e.Index]})
	}
	return layOut(entries, space{boardWidth, padding + 1.1*figureWidth(s.W.Number(len(s.T.Latest().Tables)))}, glance)
}

// ranking is some standings. Those who have not played have none to show.
func (s Show) ranking(standings []tournament.Standing) board {
	var entries []entry
	var rank, score float64
	for _, st := range standings {
		if st.Played > 0 {
			entries = append(entries, entry{Entrant: st.Entrant, name: s.Name(st.Entrant), standing: st})
			rank, score = figureWidth(s.W.Number(st.Rank)), max(score, figureWidth(s.W.Number(st.Score))+s.winsWidth(st))
		}
	}
	return layOut(entries, space{boardWidth, padding + rank + faceWidth + score}, reading)
}

func (s Show) winsWidth(st tournament.Standing) float64 {
	if s.T.Plan.RankBy != tournament.ByWins {
		return 0
	}
	return figureWidth(s.W.TournamentWins(st.Wins))
}
