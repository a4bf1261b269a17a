package play

import (
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// Resign gives up a seat, or leaves a game that has not started. Seat may be nil where the player has only one left.
// Whoever keeps score can have any seat sit out, but in a tournament only an organiser.
func Resign(by engine.PlayerID, seat *engine.Seat) Action {
	return func(g Game) (engine.Command, error) {
		held, playing := g.SeatsOf(by), g.ActiveSeatsOf(by)
		switch {
		case g.Status == engine.Waiting:
			return engine.Leave{Player: by}, nil
		case seat != nil && g.KeepsScore(by):
			return engine.Resign{Seat: *seat}, g.checkRuns(by)
		case len(held) == 0:
			return nil, engine.ErrNotSeated
		case g.Status == engine.Over:
			return nil, engine.ErrOver
		case seat == nil && len(playing) > 1:
			return nil, refusal.Error{Code: "which_seat"}
		case seat == nil && len(playing) == 0:
			return nil, engine.ErrResigned
		case seat == nil:
			return engine.Resign{Seat: playing[0]}, nil
		case int(*seat) >= len(g.Players) || *seat < 0:
			return nil, engine.ErrNoSuchSeat
		case !slices.Contains(held, *seat):
			return nil, refusal.Error{Kind: refusal.Forbidden, Code: "not_your_seat"}
		}
		return engine.Resign{Seat: *seat}, nil
	}
}

// Leave is [Resign] from a waiting room that was on show at a version. It never gives up
// a game that has started since, nor closes the table on a guest whom the host has not seen.
func (m Move) Leave() Action {
	return func(g Game) (engine.Command, error) {
		if g.Status != engine.Waiting || m.By == g.Setup.Host && m.Version != g.Version {
			return nil, ErrStale
		}
		return engine.Leave{Player: m.By}, nil
	}
}

// PassableAt is when a player may pass the mover's turn, and whether they ever may. Silence while the server was away does not count.
func (p *Games) PassableAt(g Game, by engine.PlayerID) (time.Time, bool) {
	if g.Status != engine.Playing || g.Setup.Clock > 0 || g.computerMoves() || g.movesFor(by, g.Turn.Seat) {
		return time.Time{}, false
	}
	return p.uptime.fair(g.Since.Add(longestSilence), longestSilence), len(g.ActiveSeatsOf(by)) > 0
}

// Pass times out another player who has been silent too long. Where people sit together it costs
// only the turn, and the mover and whoever runs the table or keeps its score need not wait.
func (p *Games) Pass(m Move) Action {
	return func(g Game) (engine.Command, error) {
		pass := engine.Pass{Seat: g.Turn.Seat}
		if g.Together() && g.Runs(m.By) {
			return pass, m.CheckChange(g)
		}
		if err := m.check(g); err != nil {
			return nil, err
		}
		at, ever := p.PassableAt(g, m.By)
		switch waited := ever && !p.Now().Before(at); {
		case g.Together() && (waited || g.movesFor(m.By, g.Turn.Seat)):
			return pass, nil
		case !waited:
			return nil, refusal.Error{Code: "cannot_pass"}
		}
		return engine.TimeOut{Seat: g.Turn.Seat}, nil
	}
}
