package history

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	historyview "tenthousand/views/history"
)

func (h *Handlers) Review(r *site.Request, g play.Game, records []events.Record) error {
	graded, err := h.reviewOf(r, g, records)
	if err != nil {
		return err
	}
	if r.Form.Has("page") {
		graded.Number, err = r.Form.Integer("page")
	} else if r.Form.Has("at") {
		graded.At, err = r.Form.Integer("at")
	}
	if err != nil {
		return err
	}
	page := r.GamePage(g)
	if graded.Graded == nil && graded.Why == "" {
		page.RefreshIn, page.RefreshTo = 3, r.Path()
	}
	return r.Render(graded.Page(page))
}

func (h *Handlers) reviewOf(r *site.Request, g play.Game, records []events.Record) (historyview.Review, error) {
	v := historyview.Review{ID: g.ID, Game: g.State, Names: site.Names(r.Context, g.Called), Looks: site.Looks(g.Looks, g.State), Viewer: r.Me.ID}
	if why := review.Check(g.State); why != nil {
		v.Why = r.Say(why)
		return v, nil
	}
	table, progress, err := site.Solved(r, h.Odds, solver.GameOf(g.State), odds.ForQuestion)
	v.Solving = progress
	if table != nil && table.Exact() {
		v.Graded, err = h.Odds.Review(g.ID, records, table)
	}
	return v, err
}
