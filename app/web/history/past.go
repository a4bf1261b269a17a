// Package history answers for a game's past: its replay, its review, its dice and its JSON.
package history

import (
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/events"
)

// WithRecords adapts a handler whose page is made from all of a game's events.
func WithRecords(handler func(*site.Request, play.Game, []events.Record) error) func(*site.Request) error {
	return func(r *site.Request) error {
		g, err := r.Games.AtLeast(r.Context, r.GameID(), 1)
		if err != nil {
			return err
		}
		done, err := r.AdmitHistory(g)
		if err != nil {
			return err
		}
		defer done()
		g, records, err := r.Games.History(r.Context, g.ID, r.Me.ID)
		if err != nil {
			return err
		}
		return handler(r, g, records)
	}
}
