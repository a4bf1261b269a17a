package play

import (
	"slices"

	"tenthousand/engine"
)

// Change is a command that changes a table whose people sit together.
func (m Move) Change(command engine.Command) Action {
	return func(g Game) (engine.Command, error) { return command, m.CheckChange(g) }
}

// CheckChange says why the player may not change the table as it now stands, or returns nil.
func (m Move) CheckChange(g Game) error {
	err := g.checkRuns(m.By)
	if err == nil && m.Version != g.Version {
		return ErrStale
	}
	return err
}

// Return brings back a seat that sits out. Outside a tournament, anyone may do that for their own.
func (m Move) Return(seat engine.Seat) Action {
	return func(g Game) (engine.Command, error) {
		if g.Holds(m.By, seat) && !g.Setup.InTournament() {
			return engine.Return{Seat: seat}, m.check(g)
		}
		return engine.Return{Seat: seat}, m.CheckChange(g)
	}
}

// MoveUp has a seat play one place earlier.
func (m Move) MoveUp(seat engine.Seat) Action {
	return func(g Game) (engine.Command, error) {
		if err := m.CheckChange(g); err != nil {
			return nil, err
		}
		order := g.NextOrder()
		switch place := slices.Index(order, seat); {
		case place < 0:
			return nil, engine.ErrNoSuchSeat
		case place > 0:
			order[place-1], order[place] = seat, order[place-1]
		}
		return engine.Reorder{Seats: order}, nil
	}
}
