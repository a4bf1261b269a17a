package web

import (
	"context"

	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views"
)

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
	if table := s.Odds.InPlay(ctx, g.Setup.Rules); table != nil {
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
		table, progress, err := s.solved(r, g.Setup.Rules, odds.ForGame)
		if err != nil {
			return err
		}
		t.Advice = views.HintPending(progress)
		if table != nil {
			best := table.Options(g.State)[0]
			t.Advice = views.Hint(g.Turn.Throw, best.Choice, best.Chance)
		}
	}
	return s.showTable(r, g, t, "")
}
