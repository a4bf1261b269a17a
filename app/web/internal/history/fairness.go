package history

import (
	"tenthousand/app/play"
	"tenthousand/app/web/internal/site"
	"tenthousand/events"
	"tenthousand/views"
)

func Fairness(r *site.Request, g play.Game, records []events.Record) error {
	f := views.Fairness{ID: g.ID, Game: g.State, Events: events.Unwrap(records), Names: site.Names(r.Context, g.Called), Seed: r.SeedText(g)}
	return r.Render(f.Page(r.GamePage(g)))
}
