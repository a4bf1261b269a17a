package web

import (
	"encoding/hex"

	"tenthousand/events"
	"tenthousand/views"
)

func (s *Server) fairness(r *request) error {
	g, records, err := s.Games.History(r.ctx, r.gameID(), r.me.ID)
	if err != nil {
		return err
	}
	f := views.Fairness{ID: g.ID, Game: g.State, Events: events.Unwrap(records), Names: g.Names}
	if seed := s.Games.RevealedSeed(g); seed != nil {
		f.Seed = hex.EncodeToString(seed[:])
	}
	return render(r.Ctx, f.Page(s.pastPage(r, "Check the dice", g)))
}
