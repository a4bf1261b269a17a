package table

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	tableview "tenthousand/views/table"
	"tenthousand/views/words"
)

// judgement names a coached decision, and the kind of odds that it was judged by.
type judgement struct {
	game    engine.GameID
	version int
	exact   bool
}

// blunder is the coach's word on the player's latest decision, if it was one.
func (l *Layout) blunder(w *words.Catalogue, g *play.Game) string {
	if g.Coaching == nil {
		return ""
	}
	best := l.Odds.InMemory(solver.GameOf(g.State))
	if best == nil {
		return ""
	}
	d, _ := l.judgements.Get(judgement{g.ID, g.Coaching.Position.Version, best.Exact()}, 1, func() (*review.Decision, error) {
		if d := review.Judge(best, g.Coaching.Position, g.Coaching.Choice); d.Grade == review.Blunder {
			return &d, nil
		}
		return nil, nil
	})
	if d == nil {
		return ""
	}
	return learnview.Blunder(w, *d)
}

// Hint is the table with the best answer to its throw or offer, by the best odds that there are just now.
func (h *Handlers) Hint(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	if !g.Setup.Coached || len(g.SeatsOf(r.Me.ID)) == 0 {
		return refusal.Error{Kind: refusal.Forbidden, Code: "no_coach"}
	}
	t := h.Layout.Of(r.Context, g, r.Me.ID)
	if t.MyMove() {
		best, err := h.oddsFor(r, solver.GameOf(g.State))
		if err != nil {
			return err
		}
		if options := best.Options(g.State); len(options) > 0 {
			t.Advice = tableview.Advice{Text: learnview.Hint(r.Words, review.ScaleOf(best), g.Turn, options[0]), Keep: options[0].Keep}
		}
	}
	return h.render(r, g, t, nil)
}

// oddsFor makes do with any odds that are ready, if the visitor may ask for no better.
func (h *Handlers) oddsFor(r *site.Request, game solver.Game) (*solver.Odds, error) {
	best, _, err := site.Solved(r, h.Odds, game, odds.ForGame)
	if err == nil {
		return best, nil
	}
	if ready := h.Odds.InPlay(r.Context, game); ready != nil {
		return ready, nil
	}
	return nil, err
}
