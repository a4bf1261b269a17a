package projection

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// SeatResult is how one seat did in a game that has a result. The column games.results holds a list of them.
type SeatResult struct {
	Slot     int             `json:"slot"`
	Player   engine.PlayerID `json:"player,omitempty"` // of a seat that is their own
	Won      bool            `json:"won,omitempty"`
	BestTurn int             `json:"best"`
	Resigned bool            `json:"resigned,omitempty"`
	Absent   bool            `json:"absent,omitempty"` // see [engine.Player]
	Score    int             `json:"-"`                // from the column games.scores
}

// results is null without a result, and so again once a finish has been undone.
func results(s engine.State) sql.NullString {
	if !s.Result.HasResult() {
		return sql.NullString{}
	}
	seats, bestTurns := make([]SeatResult, len(s.Players)), s.BestTurns()
	for seat, p := range s.Players {
		seats[seat] = SeatResult{Slot: p.Slot, Won: s.Won(engine.Seat(seat)), BestTurn: bestTurns[seat], Resigned: p.Resigned, Absent: p.Absent}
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
	Seats           []SeatResult `db:"-"` // nil without a result
}

// Results reads those of any number of games.
func Results(ctx context.Context, s *store.DB, games []engine.GameID) ([]Result, error) {
	rows, err := store.SelectInChunks[struct {
		Result
		Results, Scores []byte
	}](ctx, s, `SELECT id AS game, results, scores, updated_at AS finished, created_at AS began FROM games WHERE id IN (?)`, games)
	all := make([]Result, len(rows))
	for i, row := range rows {
		all[i] = row.Result
		if row.Results == nil {
			continue
		}
		var scores []int
		if err := errors.Join(json.Unmarshal(row.Results, &all[i].Seats), json.Unmarshal(row.Scores, &scores)); err != nil {
			return nil, err
		}
		for seat := range min(len(scores), len(all[i].Seats)) {
			all[i].Seats[seat].Score = scores[seat]
		}
	}
	return all, err
}

// Ranks is each seat's place, in the order of [engine.State.Standings]. Seats that are level share one.
func Ranks(seats []SeatResult) []int {
	ranks := make([]int, len(seats))
	for i, seat := range seats {
		ranks[i] = 1
		for _, other := range seats {
			if !other.Absent && other.aheadOf(seat) {
				ranks[i]++
			}
		}
	}
	return ranks
}

func (s SeatResult) aheadOf(other SeatResult) bool {
	switch {
	case s.Won != other.Won:
		return s.Won
	case s.Resigned != other.Resigned:
		return other.Resigned
	}
	return s.Score > other.Score
}
