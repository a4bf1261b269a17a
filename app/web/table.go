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

// table is a game as it stands, as one visitor sees it. Everyone who has no
// part in it sees the same table, so a stream renders that only once.
func (s *Server) table(ctx context.Context, g play.Game, visitor engine.PlayerID) *views.Table {
	t := &views.Table{
		ID: g.ID, State: g.State, Names: g.Names, Risks: s.Games.Risks(g.Setup.Rules), Rematch: g.Rematch, Now: s.Now(),
	}
	if g.Involves(visitor) {
		t.Viewer = visitor
	}
	if g.Status != engine.Playing {
		return t
	}
	if g.Mover().Kind.Computer() && g.Turn.Pending() != nil {
		t.Intent, t.Pace = s.Games.ComputerChoice(ctx, g.State).Keep, s.Games.Pace(g)
	}
	if projection.MoveTime(g.State) > 0 {
		t.Deadline = g.Due
	}
	if at, ever := g.PassableAt(t.Viewer); ever {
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
	table, _ := s.Odds.Get(ctx, g.Setup.Rules, odds.ForGame)
	if table == nil {
		return nil
	}
	return new(table.TurnStart(g.State))
}
