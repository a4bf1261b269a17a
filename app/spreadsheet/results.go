package spreadsheet

import (
	"time"

	"tenthousand/engine"
)

// Results has a row for each person in each game.
type Results struct{ *Sheet }

// NewResults begins such a sheet.
func NewResults() Results { return Results{New("date", "game", "name", "score", "place")} }

// Game begins a game's rows, and returns what adds each.
func (r Results) Game(began time.Time, id engine.GameID) (add func(name Cell, score, place int)) {
	date, game := Date(began), Text(string(id))
	return func(name Cell, score, place int) { r.Add(date, game, name, Number(score), Number(place)) }
}
