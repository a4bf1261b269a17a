package table

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	tableview "tenthousand/views/table"
	"tenthousand/views/words"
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
func (l *Layout) blunder(w *words.Catalogue, g play.Game) tableview.Advice {
	if table := l.Odds.InMemory(solver.GameOf(g.State)); table.Exact() {
		if d := review.Judge(table, g.Coaching.Position, g.Coaching.Choice); d.Grade == review.Blunder {
			return tableview.Advice{Text: learnview.Blunder(w, d)}
		}
	}
	return tableview.Advice{}
}

func (h *Handlers) Hint(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	t := h.Layout.Of(r.Context, g, r.Me.ID)
	if !g.Setup.Coached || len(g.SeatsOf(r.Me.ID)) == 0 {
		return refusal.Error{Kind: refusal.Forbidden, Code: "no_coach"}
	}
	if t.MyMove() && g.Turn.Pending() != nil {
		table, progress, err := site.Solved(r, h.Odds, solver.GameOf(g.State), odds.ForGame)
		if err != nil {
			return err
		}
		t.Advice = tableview.Advice{Text: learnview.HintPending(r.Words, progress)}
		if table.Exact() {
			best := table.Options(g.State)[0]
			t.Advice = tableview.Advice{Text: learnview.Hint(r.Words, g.Turn, best.Choice, best.Worth), Keep: best.Keep}
		}
	}
	return h.render(r, g, t, nil)
}
