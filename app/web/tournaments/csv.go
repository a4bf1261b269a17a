package tournaments

import (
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
