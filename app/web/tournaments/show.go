package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/views/parts"
	view "tenthousand/views/tournaments"
)

// Show is a tournament's own page, with a panel at its top for an organiser.
func (h *Handlers) Show(r *site.Request, t *tournament.Tournament) error {
	if t.CheckOrganiser(r.Me.ID) != nil {
		return h.page(r, t, nil)
	}
	return h.page(r, t, h.panel(r, t).Draw())
}

// Summons answers a review or a replay that is open between rounds.
func (*Handlers) Summons(r *site.Request, t *tournament.Tournament) error {
	if !r.FromHtmx() {
		return r.SeeOther(parts.TournamentPath(t.ID))
	}
	return r.Render(view.SituationOf(t, r.Me.ID).Call().Draw())
}
