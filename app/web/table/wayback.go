package table

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/finale"
	"tenthousand/views/parts"
)

// offer is of a way back, to someone who has taken part in a finished game.
func (h *Handlers) offer(r *site.Request, g play.Game) (o finale.Offer, err error) {
	if !g.TakesPart(r.Me.ID) {
		return o, nil
	}
	if o.Browsers, err = h.WaysBack.Offer(r.Context, r.Me, g.ID); o.Browsers == 0 {
		return o, err
	}
	o.InWholePage, o.PasskeyOrigin = !r.FromHtmx(), r.PasskeyOrigin()
	return o, nil
}

// SeeOffer notes that the offer has come into view. If it was seen elsewhere first, the answer has htmx take it away.
func (h *Handlers) SeeOffer(r *site.Request) error {
	if err := h.checkOffer(r); err != nil {
		return err
	}
	first, err := h.WaysBack.Seen(r.Context, r.Me, r.GameID())
	switch {
	case err != nil:
		return err
	case first:
		r.Status(fiber.StatusNoContent)
	}
	return r.Render()
}

// DeclineOffer ends it.
func (h *Handlers) DeclineOffer(r *site.Request) error {
	if err := h.checkOffer(r); err != nil {
		return err
	}
	if err := h.WaysBack.Decline(r.Me); err != nil {
		return err
	}
	switch {
	case r.FromHtmx():
		return r.Render()
	case r.FromProgram():
		return h.Programs.Show(r)
	}
	return r.SeeOther(parts.GamePath(r.GameID()))
}

func (h *Handlers) checkOffer(r *site.Request) error {
	if err := r.CheckShownTo(); err != nil {
		return err
	}
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err == nil && !g.TakesPart(r.Me.ID) {
		return engine.ErrNotSeated
	}
	return err
}
