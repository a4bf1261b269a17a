// Package front answers for where a visit begins: Home, the Daily and Watch.
package front

import (
	"cmp"
	"slices"

	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

func Home(r *site.Request) error {
	home := views.Home{Me: r.Me.ID, Today: engine.DayOf(r.Now())}
	if !r.Me.New {
		unfinished, err := r.History(projection.History{Player: r.Me.ID, Outcome: projection.Unfinished, Limit: 24})
		if err != nil {
			return err
		}
		idle := func(g views.Listing) int {
			if g.WaitsOn(r.Me.ID) {
				return 0
			}
			return 1
		}
		slices.SortStableFunc(unfinished, func(a, b views.Listing) int { return cmp.Compare(idle(a), idle(b)) })
		home.Unfinished = unfinished[:min(len(unfinished), 9)]
		if home.Daily, home.Streak, err = myDaily(r, home.Today); err != nil {
			return err
		}
	}
	return r.Render(home.Page(r.Page("")))
}
