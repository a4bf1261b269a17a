package play

import (
	"context"
	"slices"
	"time"

	"tenthousand/engine"
)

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

// PassableAt is [Game.PassableAt], not counting silence while the server was away.
func (p *Games) PassableAt(g Game, by engine.PlayerID) (time.Time, bool) {
	at, ever := g.PassableAt(by)
	return p.uptime.fair(at, silence), ever
}

// Pass times out another player who has been silent too long.
func (p *Games) Pass(ctx context.Context, m Move) (Game, error) {
	return p.doFor(ctx, m.Game, m.By, func(g Game) (engine.Command, error) {
		if err := m.check(g); err != nil {
			return nil, err
		}
		if at, ever := p.PassableAt(g, m.By); !ever || p.now().Before(at) {
			return nil, engine.Refusal("a turn can be passed only at a table with no clock, once another person has been silent for five minutes")
		}
		return engine.TimeOut{Seat: g.Turn.Seat}, nil
	})
}
