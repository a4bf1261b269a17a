package web

import (
	"cmp"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

func (s *Server) home(r *request) error {
	home := views.Home{Me: r.me.ID}
	if !r.me.New {
		unfinished, err := s.history(r, projection.History{Player: r.me.ID, Outcome: projection.Unfinished, Limit: 24})
		if err != nil {
			return err
		}
		idle := func(g views.Listing) int {
			if g.WaitsOn(r.me.ID) {
				return 0
			}
			return 1
		}
		slices.SortStableFunc(unfinished, func(a, b views.Listing) int { return cmp.Compare(idle(a), idle(b)) })
		home.Unfinished = unfinished[:min(len(unfinished), 9)]
		if home.Daily, home.Streak, err = s.myDaily(r, engine.DayOf(s.Now())); err != nil {
			return err
		}
	}
	return render(r.Ctx, home.Page(s.page(r, "", "")))
}

func (s *Server) rules(r *request) error {
	rules, err := engine.ParseRules(r.form.get("rules"))
	if err != nil {
		return err
	}
	return render(r.Ctx, views.Rules(s.page(r, "How to play", views.RulesSection), rules))
}
