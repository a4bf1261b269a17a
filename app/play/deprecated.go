package play

import (
	"tenthousand/app/player"
	"tenthousand/engine"
)

// Deprecated: use [Extras].
type Company = Extras

// Deprecated: use [GameSeats].
func Chairs(id engine.GameID, s engine.State) []player.GameSeat { return GameSeats(id, s) }

// withEnglishNames fills in the deprecated Names of a game that is handed out.
func (g Game) withEnglishNames() Game {
	g.Names = make([]string, len(g.Called))
	for i, name := range g.Called {
		g.Names[i] = name.English()
	}
	return g
}
