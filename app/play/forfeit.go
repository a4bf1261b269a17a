package play

import (
	"context"
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// ErrWhichSeat refuses a resignation that could mean more than one seat.
var ErrWhichSeat = refusal.Error{Code: "which_seat"}

var (
	errNotYourSeat = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_seat"}
	errCannotPass  = refusal.Error{Code: "cannot_pass"}
)

// Resign gives up a seat, or leaves a game that has not started. Seat may be
// nil where the player has only one left.
func (p *Games) Resign(ctx context.Context, id engine.GameID, by engine.PlayerID, seat *engine.Seat) (Game, error) {
	return p.carryOutFor(ctx, id, by, resignation{by, seat})
}

type resignation struct {
	by   engine.PlayerID
	seat *engine.Seat
}

func (r resignation) command(g Game) (engine.Command, error) {
	held := g.SeatsOf(r.by)
	playing := slices.DeleteFunc(slices.Clone(held), func(s engine.Seat) bool { return g.Players[s].Resigned })
	switch {
	case g.Status == engine.Waiting:
		return engine.Leave{Player: r.by}, nil
	case len(held) == 0:
		return nil, engine.ErrNotSeated
	case g.Status == engine.Over:
		return nil, engine.ErrOver
	case r.seat == nil && len(playing) > 1:
		return nil, ErrWhichSeat
	case r.seat == nil && len(playing) == 0:
		return nil, engine.ErrResigned
	case r.seat == nil:
		return engine.Resign{Seat: playing[0]}, nil
	case int(*r.seat) >= len(g.Players) || *r.seat < 0:
		return nil, engine.ErrNoSuchSeat
	case !slices.Contains(held, *r.seat):
		return nil, errNotYourSeat
	}
	return engine.Resign{Seat: *r.seat}, nil
}

// PassableAt is when a player may pass the mover's turn, and whether they ever may.
func (g Game) PassableAt(by engine.PlayerID) (time.Time, bool) {
	if g.Status != engine.Playing || g.Setup.Clock > 0 || g.computerMoves() || g.Holds(by, g.Turn.Seat) {
		return time.Time{}, false
	}
	playing := slices.ContainsFunc(g.Active(), func(seat engine.Seat) bool { return g.Holds(by, seat) })
	return g.Since.Add(longestSilence), playing
}

// PassableAt is [Game.PassableAt], not counting silence while the server was away.
func (p *Games) PassableAt(g Game, by engine.PlayerID) (time.Time, bool) {
	at, ever := g.PassableAt(by)
	return p.uptime.fair(at, longestSilence), ever
}

// Pass times out another player who has been silent too long.
func (p *Games) Pass(ctx context.Context, m Move) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, pass{m, p})
}

type pass struct {
	Move
	games *Games
}

func (a pass) command(g Game) (engine.Command, error) {
	if err := a.check(g); err != nil {
		return nil, err
	}
	if at, ever := a.games.PassableAt(g, a.By); !ever || a.games.now().Before(at) {
		return nil, errCannotPass
	}
	return engine.TimeOut{Seat: g.Turn.Seat}, nil
}
