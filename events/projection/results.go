package projection

import (
	"database/sql"

	"tenthousand/engine"
)

// SeatResult is how one seat did in a game that has a winner. The column games.results holds a list of them.
type SeatResult struct {
	Slot     int             `json:"slot"`
	Player   engine.PlayerID `json:"player,omitempty"` // of a seat that is their own
	Won      bool            `json:"won,omitempty"`
	BestTurn int             `json:"best"`
}

// results is null without a winner, and so again once a finish has been undone.
func results(s engine.State) sql.NullString {
	if s.Result.Winner == nil {
		return sql.NullString{}
	}
	seats, bestTurns := make([]SeatResult, len(s.Players)), s.BestTurns()
	for seat, p := range s.Players {
		seats[seat] = SeatResult{Slot: p.Slot, Won: s.Won(engine.Seat(seat)), BestTurn: bestTurns[seat]}
		if p.Kind == engine.Person {
			seats[seat].Player = p.Player
		}
	}
	return sql.NullString{String: jsonText(seats), Valid: true}
}
