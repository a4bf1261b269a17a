package table

import (
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Afterword is the part of a finale that needs the store, which drawing a table never reads.
type Afterword struct {
	Review  *review.Review // nil where there is none
	Solving bool           // there will be one soon
	Daily   *parts.DailyResult
	Origin  string
	Next    *NextGame // after a game over days
}

// celebrates is true for the winner, and for anyone who had no side.
func (t *View) celebrates() bool { return t.Holds(t.Viewer, *t.Result.Winner) || !t.seated() }

// side is the seat whose result the finale explains: the viewer's, or else the winner's.
func (t *View) side() engine.Seat {
	for _, seat := range t.held {
		if t.isYou(seat) {
			return seat
		}
	}
	return *t.Result.Winner
}

// reckoning says where a seat's result points come from.
func (t *View) reckoning(seat engine.Seat) string {
	switch points := t.Result.ResultPoints[seat]; {
	case points == 0:
		return t.w.FinaleForASmallLoss()
	case !t.Won(seat):
		return t.w.FinaleForALoss(t.Players[seat].Score)
	case points > engine.WinPoints:
		return t.w.FinaleForAWinAndLead(points-engine.WinPoints, t.Lead(seat), engine.WinPoints)
	}
	return t.w.FinaleForAWin(engine.WinPoints)
}

// bestTurn is the most that was banked at once, and by which seat. Of equals it is the winner.
func (t *View) bestTurn() (by engine.Seat, most int) {
	best := t.BestTurns()
	for _, seat := range t.Standings() {
		if best[seat] > most {
			by, most = seat, best[seat]
		}
	}
	return by, most
}

// decisive reports whether the game's last turn had a part in ending it.
func (t *View) decisive() bool {
	return t.Last != nil && !t.correctedLast() && (t.Result.Reason == engine.ReachedTarget || t.Result.Reason == engine.SixOfAKind)
}

func (t *View) shareText(w *words.Catalogue) string {
	if t.Afterword.Daily != nil {
		return t.Afterword.Daily.ShareText(w, t.Afterword.Origin)
	}
	winner := *t.Result.Winner
	return w.FinaleShare(t.Names[winner], t.Players[winner].Score).String() + "\n" + t.Afterword.Origin + t.Path("/replay")
}
