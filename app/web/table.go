package web

import (
	"context"
	"io"

	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events/projection"
	"tenthousand/views"
)

// table is a game as it stands, as one visitor sees it. Everyone who has no
// part in it sees the same table, so a stream renders that only once.
func (s *Server) table(ctx context.Context, g play.Game, visitor engine.PlayerID) views.Table {
	t := views.Table{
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

// justDecided is true from a coached player's decision until the first throw of their next turn.
func justDecided(g play.Game) bool {
	if g.Coaching == nil {
		return false
	}
	then := g.Coaching.Position.Turn
	return g.Turn.Seat != then.Seat || g.Turn.Number == then.Number || g.Turn.Throws == 0
}

// blunder is the coach's word on the player's latest decision, if it was one.
func (s *Server) blunder(ctx context.Context, g play.Game) views.Advice {
	if table, _ := s.Odds.Get(ctx, g.Setup.Rules, odds.ForGame); table != nil {
		if d := review.Judge(table, g.Coaching.Position, g.Coaching.Choice); d.Grade == review.Blunder {
			return views.Advice{Text: views.Blunder(d)}
		}
	}
	return views.Advice{}
}

func (s *Server) hint(r *request) error {
	g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
	if err != nil {
		return err
	}
	t := s.table(r.ctx, g, r.me.ID)
	if !g.Setup.Coached || len(g.SeatsOf(r.me.ID)) == 0 {
		return engine.Forbidden("hints are only for the player of a practice game with a coach")
	}
	if t.MyMove() && g.Turn.Pending() != nil {
		table, progress := s.Odds.Get(r.ctx, g.Setup.Rules, odds.ForGame)
		t.Advice = views.HintPending(views.Solving(progress))
		if table != nil {
			best := table.Options(g.State)[0]
			t.Advice = views.Hint(g.Turn.Throw, best.Choice, best.Chance)
		}
	}
	return s.showTable(r, t, "")
}
