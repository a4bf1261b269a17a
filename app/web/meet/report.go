package meet

import (
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Report brings a player's names before the operator.
func (h *Handlers) Report(r *site.Request, other engine.PlayerID) error {
	if _, err := h.Players.Profile(r.Context, other); err != nil {
		return err
	}
	if err := r.Spend(r.Rates.Reports); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	if err := h.Moderator.Report(r.Context, r.Me.ID, other); err != nil {
		return err
	}
	return r.SeeOther(parts.PlayerPath(other) + "?reported#report")
}
