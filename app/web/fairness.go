package web

import (
	"encoding/hex"

	"tenthousand/app/play"
	"tenthousand/events"
	"tenthousand/views"
)

func (s *Server) fairness(r *request, g play.Game, records []events.Record) error {
	f := views.Fairness{ID: g.ID, Game: g.State, Events: events.Unwrap(records), Names: g.Names, Seed: s.seedText(g)}
	return render(r.Ctx, f.Page(s.pastPage(r, "Check the dice", g)))
}

// seedText is empty while a game's seed is secret.
func (s *Server) seedText(g play.Game) string {
	if seed := s.Games.RevealedSeed(g); seed != nil {
		return hex.EncodeToString(seed[:])
	}
	return ""
}
