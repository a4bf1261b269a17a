package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
)

// Show is a tournament's own page.
func (h *Handlers) Show(r *site.Request, t *tournament.Tournament) error { return h.page(r, t, nil) }
