package history

import (
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/events"
)

// WithRecords adapts a handler whose page is made from all of a game's events.
func (h *Handlers) WithRecords(handler func(*site.Request, play.Game, []events.Record) error) func(*site.Request) error {
	return func(r *site.Request) error {
		g, err := h.Games.AtLeast(r.Context, r.GameID(), 1)
		if err != nil {
			return err
		}
		done, err := site.AdmitLong(r, g)
		if err != nil {
			return err
		}
		defer done()
		g, records, err := h.Games.History(r.Context, g.ID, r.Me.ID)
		if err != nil {
			return err
		}
		return handler(r, g, records)
	}
}
