package play

import (
	"context"

	"tenthousand/engine"
)

// Move is a post from a player who was looking at one version of a game.
type Move struct {
	Game    engine.GameID
	By      engine.PlayerID
	Version int
}

// Roll keeps dice and throws the rest. Faces are the new throw, with real dice.
func (p *Games) Roll(ctx context.Context, m Move, keep []int, faces engine.Dice) (Game, error) {
	return p.takeTurn(ctx, m, func(seat engine.Seat) engine.Command { return engine.Roll{Seat: seat, Keep: keep, Faces: faces} })
}

// Bank keeps dice and ends the turn.
func (p *Games) Bank(ctx context.Context, m Move, keep []int) (Game, error) {
	return p.takeTurn(ctx, m, func(seat engine.Seat) engine.Command { return engine.Bank{Seat: seat, Keep: keep} })
}

func (p *Games) takeTurn(ctx context.Context, m Move, command func(engine.Seat) engine.Command) (Game, error) {
	return p.doFor(ctx, m.Game, m.By, func(g Game) (engine.Command, error) {
		if err := m.check(g); err != nil {
			return nil, err
		}
		if !g.Holds(m.By, g.Turn.Seat) {
			return nil, engine.ErrNotYourTurn
		}
		return command(g.Turn.Seat), nil
	})
}

func (m Move) check(g Game) error {
	switch {
	case len(g.SeatsOf(m.By)) == 0:
		return engine.ErrNotSeated
	case m.Version != g.Version:
		return ErrStale
	}
	return g.CheckPlaying()
}

// ErrRematched refuses to undo a result that a series has counted.
const ErrRematched engine.Refusal = "this game has a rematch, so its result stands"

// Undo takes back the last move of a game with real dice.
func (p *Games) Undo(ctx context.Context, m Move) (Game, error) {
	return p.doFor(ctx, m.Game, m.By, func(g Game) (engine.Command, error) {
		if m.Version != g.Version && g.Involves(m.By) {
			return nil, ErrStale
		}
		if g.Rematch != "" && g.CheckUndo(m.By) == nil {
			return nil, ErrRematched
		}
		return engine.Undo{Player: m.By}, nil
	})
}
