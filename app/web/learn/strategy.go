package learn

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/site"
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
	game := solver.ForTwo(v.Rules)
	if err := game.Check(); err != nil {
		v.Unsolvable = r.Say(err)
		return r.Render(v.Page(page))
	}
	switch best, solving, err := h.bestFor(r, game, &page); {
	case err != nil:
		return err
	case solving != nil: // a sheet is printed and kept, so it waits for the exact odds
		v.Solving = *solving
	case best != nil:
		v.Sheet = h.Odds.Sheet(best)
	}
	return r.Render(v.Page(page))
}
