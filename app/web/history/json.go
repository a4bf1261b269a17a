package history

import (
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/events"
)

// JSON is a whole game, for scripts and for verify.
func (h *Handlers) JSON(r *site.Request, g play.Game, records []events.Record) error {
	document := events.NewDocument(g.ID, g.State, records, h.Games.RevealedSeed(g))
	// If a code cannot be stored just now, the game is still worth having.
	if code, err := h.Codes.Of(r.Context, g, r.Me.ID); err == nil && code != "" {
		document.Code = &code
	}
	return site.SendJSON(r, document)
}
