package table

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/internal/site"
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
func blunder(words views.Speaker, s *site.Site, g play.Game) views.Advice {
	if table := s.Odds.InMemory(g.Setup.Rules); table != nil {
		if d := review.Judge(table, g.Coaching.Position, g.Coaching.Choice); d.Grade == review.Blunder {
			return words.Blunder(d)
		}
	}
	return views.Advice{}
}

func Hint(r *site.Request) error {
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	t := Of(r.Context, r.Site, g, r.Me.ID)
	if !g.Setup.Coached || len(g.SeatsOf(r.Me.ID)) == 0 {
		return site.Forbidden{Code: "no_coach"}
	}
	if t.MyMove() && g.Turn.Pending() != nil {
		table, progress, err := r.Solved(g.Setup.Rules, odds.ForGame)
		if err != nil {
			return err
		}
		t.Advice = r.Words.HintPending(progress)
		if table != nil {
			best := table.Options(g.State)[0]
			t.Advice = r.Words.Hint(g.Turn, best.Choice, best.Chance)
		}
	}
	return render(r, g, t, nil)
}
