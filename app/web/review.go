package web

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/engine/review"
	"tenthousand/events"
	"tenthousand/views"
)

func (s *Server) review(r *request, g play.Game, records []events.Record) error {
	graded, err := s.reviewOf(r, g, records)
	if err != nil {
		return err
	}
	page := s.pastPage(r, "Review", g)
	if graded.Graded == nil && graded.Why == "" {
		page.RefreshIn, page.RefreshTo = 3, r.Path()
	}
	return render(r.Ctx, graded.Page(page))
}

func (s *Server) reviewOf(r *request, g play.Game, records []events.Record) (views.Review, error) {
	v := views.Review{ID: g.ID, Game: g.State, Names: g.Names, Viewer: r.me.ID}
	if why := review.Check(g.State); why != nil {
		v.Why = why.Error()
		return v, nil
	}
	table, progress, err := s.solved(r, g.Setup.Rules, odds.ForQuestion)
	if v.Solving = progress; table != nil {
		v.Graded, err = s.reviews.Of(g.ID, records, table)
	}
	return v, err
}
