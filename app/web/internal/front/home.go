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
		var days projection.Days
		if home.Daily, days, err = myDaily(r, home.Today); err != nil {
			return err
		}
		finished, err := projection.HasResult(r.Context, r.Store, r.Me.ID)
		if err != nil {
			return err
		}
		clubs, err := r.Clubs.Of(r.Context, r.Me.ID)
		if err != nil {
			return err
		}
		for _, club := range clubs {
			home.Clubs = append(home.Clubs, views.Club{ID: string(club.ID), Name: club.Name, Members: club.Members})
		}
		home.Streak, home.Returning = days.Streak(home.Today), finished || len(unfinished)+len(clubs) > 0
	}
	first, err := r.FirstDay()
	if err != nil {
		return err
	}
	home.DayNumber = home.Today.Number(first)
	if home.Live, err = oneLiveGame(r); err != nil {
		return err
	}
	return r.Render(home.Page(r.Page("")))
}

// oneLiveGame is one that the visitor has no seat in, if there is any.
func oneLiveGame(r *site.Request) ([]views.Listing, error) {
	live, err := projection.Live(r.Context, r.Store, r.Now().Add(-liveFor), 0, 5)
	if err != nil {
		return nil, err
	}
	live = slices.DeleteFunc(live, func(g projection.Listing) bool {
		return slices.ContainsFunc(g.Seats, func(seat projection.SeatSummary) bool { return seat.Player == r.Me.ID })
	})
	return r.Listings(live[:min(len(live), 1)])
}

// Offline is kept by the service worker, so it has nothing of the visitor's and sets no cookie.
func Offline(r *site.Request) error {
	return r.Render(views.Offline(views.Page{Origin: r.Origin(), Private: true}))
}
