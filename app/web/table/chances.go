package table

import (
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/views/seats"
)

// turnsRemembered is a few for each table that is being watched or coached.
const turnsRemembered = 16384

// turnStart is all that the chances of a game depend on. It stays the same through a turn's throws.
type turnStart struct {
	game     engine.GameID
	position solver.Position
	order    [engine.MaxSeats]engine.Seat // of those who still play in this round, and then of the next
	offer    engine.Offer
	seats    int
	exact    bool
}

// chances are as of the start of the turn, so they say nothing of the throw on the table. They are nil where there are none,
// and in a Daily, whose only spectator could be its own player.
func (l *Layout) chances(g *play.Game) *seats.Chances {
	if _, contest := g.Setup.SameDice(); contest || g.Alone() || !play.HasOdds(g.State) {
		return nil
	}
	odds := l.Odds.InMemory(solver.GameOf(g.State))
	if odds == nil {
		return nil
	}
	key := turnStart{
		game: g.ID, position: solver.PositionOf(g.State).Throwing(0, 0), offer: g.Turn.Taken, seats: len(g.Players), exact: odds.Exact(),
	}
	if offer, open := g.Offer(); open {
		key.offer = offer
	}
	thisRound, later := g.Upcoming()
	copy(key.order[:], append(thisRound, later...))
	chances, _ := l.turnStarts.Get(key, 1, func() (*seats.Chances, error) {
		return seats.ChancesOf(odds.TurnStart(g.State), !odds.Exact()), nil
	})
	return chances
}
