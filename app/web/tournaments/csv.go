package tournaments

import (
	"fmt"
	"slices"

	"tenthousand/app/spreadsheet"
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/events/projection"
)

// CSV has a row for each seat of each table with a result, round by round and the winners first.
func (h *Handlers) CSV(r *site.Request, t *tournament.Tournament) error {
	if err := r.Spend(r.Rates.Sheets); err != nil {
		return err
	}
	names, sheet := h.names(r, t), spreadsheet.NewResults()
	for _, round := range t.Rounds {
		for _, table := range round.Tables {
			if table.Status != tournament.Finished {
				continue
			}
			add := sheet.Game(round.BeganAt, table.Game)
			for _, seat := range placed(table) {
				add(spreadsheet.Text(names[seat.Index]), seat.Score, seat.place)
			}
		}
	}
	return site.SendSpreadsheet(r, r.Words.TournamentName(t.Name), sheet.Sheet)
}

type placedSeat struct {
	tournament.Seat
	place int
}

func placed(table tournament.Table) []placedSeat {
	results, seats := make([]projection.SeatResult, len(table.Seats)), make([]placedSeat, len(table.Seats))
	for i, seat := range table.Seats {
		results[i] = projection.SeatResult{Won: seat.Won, Resigned: seat.Out, Score: seat.Score}
	}
	for i, place := range projection.Ranks(results) {
		seats[i] = placedSeat{table.Seats[i], place}
	}
	slices.SortStableFunc(seats, func(a, b placedSeat) int { return a.place - b.place })
	return seats
}

// StandingsCSV is the prize list, with a column for each round. That is empty for someone with no result in it.
func (h *Handlers) StandingsCSV(r *site.Request, t *tournament.Tournament) error {
	if err := r.Spend(r.Rates.Sheets); err != nil {
		return err
	}
	headings := []string{"rank", "name", "score", "wins", "played"}
	for _, round := range t.Rounds {
		headings = append(headings, fmt.Sprint("round_", round.Number))
	}
	names, sheet, number := h.names(r, t), spreadsheet.New(headings...), spreadsheet.Number
	for _, s := range t.Standings {
		row := []spreadsheet.Cell{number(s.Rank), spreadsheet.Text(names[s.Index]), number(s.Score), number(s.Wins), number(s.Played)}
		for _, round := range t.Rounds {
			var score spreadsheet.Cell
			if table, seat, _ := round.SeatOf(s.Entrant); table.Status == tournament.Finished {
				score = number(table.Seats[seat].Score)
			}
			row = append(row, score)
		}
		sheet.Add(row...)
	}
	return site.SendSpreadsheet(r, r.Words.TournamentName(t.Name)+" "+r.Words.TournamentStandings(), sheet)
}
