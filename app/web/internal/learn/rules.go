// Package learn answers for the pages that teach: the rules, the odds, strategy and puzzles.
package learn

import (
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/views"
)

func Rules(r *site.Request) error {
	rules, err := engine.ParseRules(r.Form.Get("rules"))
	if err != nil {
		return err
	}
	page := r.Page(views.LearnSection)
	if r.Form.Has("game") {
		// The rules are worth showing even if the game is not to be had.
		if g, err := r.Games.Show(r.Context, site.CleanID[engine.GameID](r.Form.Get("game")), r.Me.ID); err == nil {
			page.Game, page.Private = &views.PageGame{ID: g.ID, Setup: g.Setup}, true
			if !r.Form.Has("rules") {
				rules = g.Setup.Rules
			}
		}
	}
	return r.Render(views.Rules(page, rules))
}
