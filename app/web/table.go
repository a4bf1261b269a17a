package web

import (
	"context"
	"io"

	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

// table is a game as it stands, as one visitor sees it.
func (s *Server) table(ctx context.Context, g play.Game, visitor engine.PlayerID) *views.Table {
	t := &views.Table{
		ID: g.ID, State: g.State, Names: g.Names, Viewer: g.SeenAs(visitor), Risks: s.Games.Risks(g.Setup.Rules), Now: s.Now(),
		Rematch: g.Rematch, RematchStatus: g.RematchStatus, RematchPlaces: g.RematchPlaces,
		TakesGuests: g.TakesGuests(), MayAsk: g.CheckRequest() == nil,
	}
	for _, r := range g.Requests {
		t.Requests = append(t.Requests, views.SeatRequest(r))
	}
	if g.Status != engine.Playing {
		return t
	}
	t.Lifted, _ = g.Turn.Pending().FindKept(g.Freed)
	if g.Mover().Kind.Computer() && g.Turn.Pending() != nil {
		t.Intent, t.Pace = s.Games.ComputerChoice(ctx, g.State).Keep, s.Games.Pace(g)
	}
	if projection.MoveTime(g.State) > 0 {
		t.Deadline = g.Due
	}
	if at, ever := s.Games.PassableAt(g, t.Viewer); ever {
		t.PassAt = at
	}
	if len(g.SeatsOf(t.Viewer)) == 0 {
		t.Chance = s.chance(ctx, g)
	} else if justDecided(g) {
		t.Advice = s.blunder(ctx, g)
	}
	return t
}

func (s *Server) renderLive(ctx context.Context, w io.Writer, g play.Game, visitor engine.PlayerID) error {
	return s.table(ctx, g, visitor).Fragment().Render(ctx, w)
}

// chance is as of the start of the turn, so it says nothing of the throw on the table.
func (s *Server) chance(ctx context.Context, g play.Game) *float64 {
	if len(g.Players) != 2 {
		return nil
	}
	table := s.Odds.InPlay(ctx, g.Setup.Rules)
	if table == nil {
		return nil
	}
	return new(table.TurnStart(g.State))
}

// usesOdds is true for hard, a coach, and the chances that a spectator is shown.
func usesOdds(g play.Game, visitor engine.PlayerID) bool {
	return g.Status == engine.Playing && len(g.Players) == 2 && (play.PlaysByOdds(g.State) || len(g.SeatsOf(visitor)) == 0)
}

func (s *Server) awaitsOdds(ctx context.Context, g play.Game, visitor engine.PlayerID) bool {
	return usesOdds(g, visitor) && s.Odds.InPlay(ctx, g.Setup.Rules) == nil
}

// askForOdds has a game's rules solved, out of the visitor's allowance. If that
// is spent the game goes on without, and their next request asks again.
func (s *Server) askForOdds(r *request, g play.Game) {
	if usesOdds(g, r.me.ID) {
		_, _, _ = s.solved(r, g.Setup.Rules, odds.ForGame)
	}
}
