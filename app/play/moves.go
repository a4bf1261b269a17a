package play

import (
	"context"
	"slices"
	"time"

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

// Undo takes back the last move of a game with real dice.
func (p *Games) Undo(ctx context.Context, m Move) (Game, error) {
	return p.doFor(ctx, m.Game, m.By, func(g Game) (engine.Command, error) {
		if m.Version != g.Version && g.Involves(m.By) {
			return nil, ErrStale
		}
		return engine.Undo{Player: m.By}, nil
	})
}

// Involves reports whether a player is the host, sits at the table, or is invited to.
func (g Game) Involves(player engine.PlayerID) bool {
	return player != "" &&
		(player == g.Setup.Host || slices.ContainsFunc(g.Players, func(p engine.Player) bool { return p.Player == player }))
}

// ErrWhichSeat refuses a resignation that could mean more than one seat.
const ErrWhichSeat engine.Refusal = "you hold several seats at this table: say which seat resigns"

// Resign gives up a seat, or leaves a game that has not started. Seat may be
// nil where the player has only one left.
func (p *Games) Resign(ctx context.Context, id engine.GameID, by engine.PlayerID, seat *engine.Seat) (Game, error) {
	return p.doFor(ctx, id, by, func(g Game) (engine.Command, error) {
		held := g.SeatsOf(by)
		playing := slices.DeleteFunc(slices.Clone(held), func(s engine.Seat) bool { return g.Players[s].Resigned })
		switch {
		case g.Status == engine.Waiting:
			return engine.Leave{Player: by}, nil
		case len(held) == 0:
			return nil, engine.ErrNotSeated
		case g.Status == engine.Over:
			return nil, engine.ErrOver
		case seat == nil && len(playing) > 1:
			return nil, ErrWhichSeat
		case seat == nil && len(playing) == 0:
			return nil, engine.ErrResigned
		case seat == nil:
			return engine.Resign{Seat: playing[0]}, nil
		case int(*seat) >= len(g.Players) || *seat < 0:
			return nil, engine.ErrNoSuchSeat
		case !slices.Contains(held, *seat):
			return nil, engine.Forbidden("that seat is not yours")
		}
		return engine.Resign{Seat: *seat}, nil
	})
}

// silence is how long a player without a clock may keep the others waiting.
const silence = 5 * time.Minute

// PassableAt is when a player may pass the mover's turn, and whether they ever may.
func (g Game) PassableAt(by engine.PlayerID) (time.Time, bool) {
	if g.Status != engine.Playing || g.Setup.Clock > 0 || g.computerMoves() || g.Holds(by, g.Turn.Seat) {
		return time.Time{}, false
	}
	playing := slices.ContainsFunc(g.Active(), func(seat engine.Seat) bool { return g.Holds(by, seat) })
	return g.Since.Add(silence), playing
}

// Pass times out another player who has been silent too long.
func (p *Games) Pass(ctx context.Context, m Move) (Game, error) {
	return p.doFor(ctx, m.Game, m.By, func(g Game) (engine.Command, error) {
		if err := m.check(g); err != nil {
			return nil, err
		}
		if at, ever := g.PassableAt(m.By); !ever || p.now().Before(at) {
			return nil, engine.Refusal("a turn can be passed only at a table with no clock, once another person has been silent for five minutes")
		}
		return engine.TimeOut{Seat: g.Turn.Seat}, nil
	})
}
