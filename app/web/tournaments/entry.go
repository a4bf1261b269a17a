package tournaments

import (
	"slices"

	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// Join enters the visitor, or brings them back.
func (h *Handlers) Join(r *site.Request, t *tournament.Tournament) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	return backTo(r, t, h.Tournaments.Join(r.Context, t.ID, r.Me.ID, r.Form.Get("code")))
}

// Withdraw takes the visitor out, or the "entrant" whom an organiser names.
func (h *Handlers) Withdraw(r *site.Request, t *tournament.Tournament) error {
	return backTo(r, t, h.Tournaments.Withdraw(r.Context, t.ID, r.Me.ID, h.entrant(r, t, "entrant")))
}

// entrant reads a field that has an entrant's id, or their name as pages and the JSON show it. It is empty if the field is.
func (h *Handlers) entrant(r *site.Request, t *tournament.Tournament, field string) engine.EntrantID {
	text := r.Form.Get(field)
	if i := slices.Index(h.names(r, t), text); i >= 0 && t.Entrant(engine.EntrantID(text)) == nil {
		return t.Entrants[i].ID
	}
	return engine.EntrantID(text)
}
