package meet

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/site"
	"tenthousand/app/web/table"
	"tenthousand/engine"
	"tenthousand/views/parts"
	tableview "tenthousand/views/table"
)

// Pair leads to the visitor's game with a stranger, begun or waiting.
func (h *Handlers) Pair(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	id, err := h.Queue.Pair(r.Context, r.Me.ID)
	if err != nil {
		return err
	}
	return r.SeeOther(parts.GamePath(id))
}

// Stay answers the page of a seeker, which asks every few seconds. It is "at" their table or at a game with the computer.
func (h *Handlers) Stay(r *site.Request) error {
	seek, err := h.Queue.Of(r.Context, r.Me.ID)
	if err == nil && (!r.FromHtmx() || !seek.JustLeft(r.Now())) {
		seek, err = h.Queue.Stay(r.Context, r.Me.ID)
	}
	at := site.CleanID[engine.GameID](r.Form.Get("at"))
	switch {
	case err != nil:
		return err
	case !r.FromHtmx() && seek.Game == "":
		return r.SeeOther("/")
	case !r.FromHtmx():
		return r.SeeOther(parts.GamePath(seek.Game))
	case seek.Status == engine.Waiting:
		shown, err := table.Seek(r, h.Queue, seek, at)
		if err != nil {
			return err
		}
		return r.Render(shown.Fragment())
	case seek.Game != "" && seek.Game != at:
		r.Set("HX-Redirect", parts.GamePath(seek.Game))
	}
	return r.Render(tableview.Seek{}.Fragment())
}

// Pause hears from a seeker's page as it closes.
func (h *Handlers) Pause(r *site.Request) error {
	if err := h.Queue.Pause(r.Context, r.Me.ID); err != nil {
		return err
	}
	return r.SendStatus(fiber.StatusNoContent)
}
