package play

import (
	"context"

	"tenthousand/engine"
)

// Score enters the mover's whole turn at a scorepad.
func (p *Games) Score(ctx context.Context, m Move, points int) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, entering{m, points})
}

type entering struct {
	Move
	points int
}

func (e entering) command(g Game) (engine.Command, error) {
	if err := e.check(g); err != nil {
		return nil, err
	}
	if !g.Holds(e.By, g.Turn.Seat) {
		return nil, engine.ErrNotYourTurn
	}
	return engine.Score{Seat: g.Turn.Seat, Points: e.points}, nil
}

// Correct changes one of a seat's earlier entries.
func (p *Games) Correct(ctx context.Context, m Move, seat engine.Seat, turn, points int) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, correcting{m.Version, engine.Correct{By: m.By, Seat: seat, Turn: turn, Points: points}})
}

type correcting struct {
	version int
	engine.Correct
}

func (c correcting) command(g Game) (engine.Command, error) {
	if c.version != g.Version && g.Involves(c.By) {
		return nil, ErrStale
	}
	return c.Correct, nil
}
