package learn

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/odds"
	"tenthousand/app/web/site"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
)

// Strategy is one sheet of advice for a rule set.
func (h *Handlers) Strategy(r *site.Request) error {
	picked, err := pickedRules(r)
	v := learnview.Strategy{Rules: picked.Rules, Picker: picked.Picker("/strategy"), URL: r.OriginalURL()}
	page := r.Page(parts.LearnSection)
	if err != nil {
		page.Notice = r.Say(err)
		return r.RenderWith(fiber.StatusUnprocessableEntity, v.Page(page))
	}
	if short := shortened(r, picked); short != "" {
		return r.SeeOther(short)
	}
	if err := solver.Check(v.Rules); err != nil {
		v.Unsolvable = r.Say(err)
		return r.Render(v.Page(page))
	}
	table, err := h.solvedFor(r, v.Rules, &page, &v.Solving)
	if table != nil {
		v.Sheet = h.Odds.Sheet(table)
	}
	if err != nil {
		return err
	}
	return r.Render(v.Page(page))
}

// solvedFor returns the table that a page needs. While there is none, it has the page say why, or how it is coming on.
func (h *Handlers) solvedFor(r *site.Request, ruleSet rules.Set, page *parts.Page, solving *odds.Progress) (*solver.Odds, error) {
	table, progress, err := site.Solved(r, h.Odds, solver.ForTwo(ruleSet), odds.ForQuestion)
	switch {
	case err != nil && r.FromHtmx():
		return nil, err
	case err != nil:
		page.Notice = r.Say(err)
		r.Status(site.Explain(err).Status)
	case !table.Exact():
		table, *solving, page.RefreshIn, page.RefreshTo = nil, progress, 3, r.OriginalURL()
	}
	return table, nil
}
