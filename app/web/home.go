package web

import (
	"cmp"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

func (s *Server) home(r *request) error {
	home := views.Home{Me: r.me.ID, Today: engine.DayOf(s.Now())}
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
		if home.Daily, home.Streak, err = s.myDaily(r, home.Today); err != nil {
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
	page := s.page(r, "How to play", views.RulesSection)
	if r.form.has("game") {
		// The rules are worth showing even if the game is not to be had.
		if g, err := s.Games.Show(r.ctx, cleanID[engine.GameID](r.form.get("game")), r.me.ID); err == nil {
			page.Game, page.Private = &views.PageGame{ID: g.ID, Setup: g.Setup}, true
			if !r.form.has("rules") {
				rules = g.Setup.Rules
			}
		}
	}
	return render(r.Ctx, views.Rules(page, rules))
}
