package history

import (
	"slices"

	"tenthousand/app/spreadsheet"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// CSV has a row for each turn that has ended, as the sheet now stands. Its points are
// what the turn did to the total, so they are 0 for a bust and below that for a penalty.
// Totals that were handed in follow, as a row for each seat that has no round.
func (h *Handlers) CSV(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	done, err := site.AdmitLong(r, g)
	if err != nil {
		return err
	}
	defer done()
	names, totals := make([]spreadsheet.Cell, len(g.Players)), make([]int, len(g.Players))
	for seat, name := range site.Names(r.Context, g.Called) {
		names[seat], totals[seat] = spreadsheet.Text(name), g.Players[seat].Start
	}
	sheet := spreadsheet.New("round", "name", "points", "total")
	for _, turn := range slices.Backward(slices.Collect(g.Log())) {
		if turn.End == engine.EndResigned && turn.Throws == 0 { // they left without playing it
			continue
		}
		points := turn.Score - totals[turn.Seat]
		totals[turn.Seat] = turn.Score
		sheet.Add(spreadsheet.Number(turn.Round), names[turn.Seat], spreadsheet.Number(points), spreadsheet.Number(turn.Score))
	}
	if g.Settled() {
		for seat, score := range g.Scores() {
			sheet.Add(spreadsheet.Text(""), names[seat], spreadsheet.Number(score-totals[seat]), spreadsheet.Number(score))
		}
	}
	return site.SendSpreadsheet(r, string(engine.DayOf(g.CreatedAt))+" "+string(g.ID), sheet)
}
