package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
)

// Show is a tournament's own page, with a panel at its top for an organiser.
func (h *Handlers) Show(r *site.Request, t *tournament.Tournament) error {
	if t.CheckOrganiser(r.Me.ID) != nil {
		return h.page(r, t, nil)
	}
	return h.page(r, t, h.panel(r, t).Draw())
}
