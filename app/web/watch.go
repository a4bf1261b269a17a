package web

import (
	"time"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

const (
	gamesPerPage = 20
	lastLivePage = 500
	// liveFor is how long after its last move a game still counts as live.
	liveFor = 10 * time.Minute
	// A featured game gives way once its result has been seen, or it has gone quiet.
	resultShownFor = 5 * time.Second
	quietFor       = time.Minute
)

func (s *Server) watch(r *request) error {
	watch := views.Watch{Number: 1}
	if r.form.has("page") {
		n, err := r.form.integer("page")
		if err != nil {
			return err
		}
		watch.Number = min(max(n, 1), lastLivePage)
	}
	live, err := projection.Live(r.ctx, s.Store, s.Now().Add(-liveFor), (watch.Number-1)*gamesPerPage, gamesPerPage+1)
	if err != nil {
		return err
	}
	watch.More = len(live) > gamesPerPage
	live = live[:min(len(live), gamesPerPage)]
	if watch.Live, err = s.named(r, live); err != nil {
		return err
	}
	watch.Featured = s.featured(r, live)
	if len(live) < gamesPerPage/2 {
		recent, err := projection.Recent(r.ctx, s.Store, gamesPerPage/2)
		if err != nil {
			return err
		}
		if watch.Recent, err = s.named(r, recent); err != nil {
			return err
		}
	}
	page := s.page(r, "Watch", views.WatchSection)
	page.RefreshIn, page.RefreshTo = 5, watch.URL()
	return render(r.Ctx, watch.Page(page))
}

// featured stays with the game that the page is showing, or else picks the liveliest.
func (s *Server) featured(r *request, live []projection.Listing) *views.Table {
	var best *projection.Listing
	for i, l := range live {
		if best == nil || l.UpdatedAt.After(best.UpdatedAt) {
			best = &live[i]
		}
	}
	// Both are read as nobody, so that /watch shows the same to all.
	g, err := s.Games.Show(r.ctx, cleanID[engine.GameID](r.form.get("featured")), "")
	idle := s.Now().Sub(g.UpdatedAt)
	stays := g.Status == engine.Over && idle < resultShownFor || g.Status == engine.Playing && idle < quietFor
	if err == nil && stays {
		stays, err = projection.IsListed(r.ctx, s.Store, g.ID)
	}
	if err != nil || !stays {
		if best == nil {
			return nil
		}
		if g, err = s.Games.Show(r.ctx, best.ID, ""); err != nil {
			return nil
		}
	}
	return s.table(r.ctx, g, "")
}
