package meet

import (
	"cmp"
	"strconv"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

// WithOther adapts a handler that is about the player whom the path names.
func (h *Handlers) WithOther(handler func(*site.Request, engine.PlayerID) error) func(*site.Request) error {
	return func(r *site.Request) error {
		other, err := h.Players.Heir(r.Context, site.CleanID[engine.PlayerID](r.Params("id")))
		if err != nil {
			return err
		}
		return handler(r, other)
	}
}

// Challenge leads to a table whose other seat is held for a player.
func (h *Handlers) Challenge(r *site.Request, other engine.PlayerID) error {
	ruleSet, err := rules.Parse(cmp.Or(r.Form.Get("rules"), "standard"))
	if err != nil {
		return err
	}
	typed := cmp.Or(r.Form.Get("clock"), strconv.Itoa(engine.OneDay))
	clock, ok := rules.ParseNumber(typed)
	if !ok {
		return engine.ClockError(typed)
	}
	id, err := h.Tables.Challenge(r.Context, r.Me.ID, other, ruleSet, clock, func() error {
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
func (h *Handlers) Block(r *site.Request, other engine.PlayerID) error {
	if _, err := h.Players.Profile(r.Context, other); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	if err := h.Tables.Block(r.Context, r.Me.ID, other); err != nil {
		return err
	}
	return r.SeeOther(parts.PlayerPath(other))
}

// Unblock undoes [Block].
func (h *Handlers) Unblock(r *site.Request, other engine.PlayerID) error {
	if err := h.Tables.Unblock(r.Context, r.Me.ID, other); err != nil {
		return err
	}
	return r.SeeOther(parts.PlayerPath(other))
}
