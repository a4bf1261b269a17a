package history

import (
	"errors"

	"tenthousand/app/audit"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/events"
	historyview "tenthousand/views/history"
)

// Fairness runs the check that verify would, on the game as its JSON gives it.
func (h *Handlers) Fairness(r *site.Request, g play.Game, records []events.Record) error {
	f := historyview.Fairness{
		ID: g.ID, Game: g.State, Events: events.Unwrap(records), Seed: site.SeedText(h.Games.RevealedSeed(g)),
		Names: site.Names(r.Context, g.Called), Looks: site.Looks(g.Looks, g.State),
	}
	if site.IsLong(g) && g.Correction != nil { // a scorepad has no dice, and checking each correction means reading its whole sheet
		return r.Render(f.Page(r.GamePage(g)))
	}
	var err error
	f.WrongAt, err = h.audits.Get(audited{Game: g.ID, Version: g.Version, Seed: f.Seed}, 1, func() (int, error) {
		_, err := audit.CheckDocument(events.NewDocument(g.ID, g.State, records, h.Games.RevealedSeed(g)))
		if wrong, found := errors.AsType[audit.EventError](err); found {
			return wrong.Version, nil
		}
		return 0, err
	})
	if err != nil {
		return err
	}
	f.Checked = true
	return r.Render(f.Page(r.GamePage(g)))
}

// audited is a game as it was when its dice were checked.
type audited struct {
	Game    engine.GameID
	Version int
	Seed    string
}
