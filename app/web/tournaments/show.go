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

// Summons answers any other page that an entrant has open.
func (*Handlers) Summons(r *site.Request) error {
	if !r.FromHtmx() {
		return r.SeeOther("/")
	}
	summons, err := r.Summons()
	if err != nil {
		return err
	}
	return r.Render(summons.Draw())
}
