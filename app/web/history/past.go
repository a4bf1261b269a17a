package history

import (
	"time"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/events"
)

// WithRecords adapts a handler whose page is made from all of a game's events.
func (h *Handlers) WithRecords(handler func(*site.Request, play.Game, []events.Record) error) func(*site.Request) error {
	return func(r *site.Request) error {
		g, err := h.Games.AtLeast(r.Context, r.GameID(), 1)
		if err != nil {
			return err
		}
		done, err := h.admit(g)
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

// admit waits until a page may be made from all of a game's events. Call done once it has been.
func (h *Handlers) admit(g play.Game) (done func(), err error) {
	const longestWait = 20 * time.Second
	if !site.IsLong(g) {
		return func() {}, nil
	}
	select {
	case h.longPage <- struct{}{}:
		return func() { <-h.longPage }, nil
	case <-time.After(longestWait):
		return nil, refusal.Error{Kind: refusal.Limited, Code: "too_many_long_pages"}
	}
}
