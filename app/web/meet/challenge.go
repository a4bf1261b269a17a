package meet

import (
	"cmp"
	"strconv"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

func other(r *site.Request) engine.PlayerID { return site.CleanID[engine.PlayerID](r.Params("id")) }

// Challenge leads to a table whose other seat is held for a player.
func (h *Handlers) Challenge(r *site.Request) error {
	ruleSet, err := rules.Parse(cmp.Or(r.Form.Get("rules"), "standard"))
	if err != nil {
		return err
	}
	typed := cmp.Or(r.Form.Get("clock"), strconv.Itoa(engine.OneDay))
	clock, ok := rules.ParseNumber(typed)
	if !ok {
		return engine.ClockError(typed)
	}
	id, err := h.Tables.Challenge(r.Context, r.Me.ID, other(r), ruleSet, clock, func() error {
		if err := r.Spend(r.Rates.Challenges); err != nil {
			return err
		}
		return r.Enrol()
	})
	if err != nil {
		return err
	}
	return r.SeeOther(parts.GamePath(id))
}

// Block keeps a player away from the visitor.
func (h *Handlers) Block(r *site.Request) error {
	if _, err := h.Players.Profile(r.Context, other(r)); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	if err := h.Tables.Block(r.Context, r.Me.ID, other(r)); err != nil {
		return err
	}
	return r.SeeOther(parts.PlayerPath(other(r)))
}

// Unblock undoes [Block].
func (h *Handlers) Unblock(r *site.Request) error {
	if err := h.Tables.Unblock(r.Context, r.Me.ID, other(r)); err != nil {
		return err
	}
	return r.SeeOther(parts.PlayerPath(other(r)))
}
