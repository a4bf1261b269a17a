package learn

import (
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
)

func (h *Handlers) Rules(r *site.Request) error {
	ruleSet, err := rules.Parse(r.Form.Get("rules"))
	if err != nil {
		return err
	}
	page := h.pageFromGame(r)
	if page.Game != nil && !r.Form.Has("rules") {
		ruleSet = page.Game.Setup.Rules
	}
	saved, _ := r.RuleSets() // the page is worth showing without them
	return r.Render(learnview.Rules(page, ruleSet, saved))
}

// pageFromGame knows the game that the visitor came from. The page is worth showing even if the game is not to be had.
func (h *Handlers) pageFromGame(r *site.Request) parts.Page {
	page := r.Page(parts.LearnSection)
	if r.Form.Has("game") {
		if g, err := h.Games.Show(r.Context, site.CleanID[engine.GameID](r.Form.Get("game")), r.Me.ID); err == nil {
			page.Game, page.Private = &parts.PageGame{ID: g.ID, Setup: g.Setup}, true
		}
	}
	return page
}
