package projection

import (
	"context"
	"database/sql"
	"encoding/json"

	"tenthousand/engine"
	"tenthousand/events/store"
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

// Result is how a game stands for a league. Times are in Unix milliseconds.
type Result struct {
	Game            engine.GameID
	Finished, Began int64
	Seats           []SeatResult `db:"-"` // nil without a winner
}

// Results reads those of any number of games.
func Results(ctx context.Context, s *store.DB, games []engine.GameID) ([]Result, error) {
	rows, err := store.SelectInChunks[struct {
		Result
		Results []byte
	}](ctx, s, `SELECT id AS game, results, updated_at AS finished, created_at AS began FROM games WHERE id IN (?)`, games)
	all := make([]Result, len(rows))
	for i, row := range rows {
		all[i] = row.Result
		if row.Results == nil {
			continue
		}
		if err := json.Unmarshal(row.Results, &all[i].Seats); err != nil {
			return nil, err
		}
	}
	return all, err
}
