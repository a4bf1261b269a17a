package history

import (
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	"tenthousand/views/parts"
	puzzlesview "tenthousand/views/puzzles"
)

// Try puts one of a review's decisions back on the table. The answer comes in the query, and nothing is stored.
func (h *Handlers) Try(r *site.Request, g play.Game, records []events.Record) error {
	if err := review.Check(g.State); err != nil {
		return err
	}
	at, err := r.Form.Integer("at")
	if err != nil {
		return err
	}
	rules := g.Setup.Rules
	table, _, err := site.Solved(r, h.Odds, solver.GameOf(g.State), odds.ForQuestion)
	if err != nil {
		return err
	} else if !table.Exact() {
		return r.SeeOther(parts.GamePath(g.ID) + "/review") // which shows how the odds are coming on
	}
	graded, err := h.Odds.Review(g.ID, records, table)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(graded.Decisions, func(d review.Decision) bool { return d.Version == at })
	if i < 0 {
		return refusal.Error{Kind: refusal.Missing, Code: "no_such_decision"}
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	d, page := graded.Decisions[i], r.GamePage(g)
	v := puzzlesview.Puzzle{
		State: d.Position.Facing(rules, d.Throw, d.Tray), Busts: h.Computers.BustOdds(rules), Me: r.Player(profile),
		Path: r.Path(), From: &puzzlesview.TriedAgain{Game: g.ID, At: at, Rival: site.Names(r.Context, g.Called)[1-d.Seat], Look: site.Looks(g.Looks, g.State).Of(1 - d.Seat)},
	}
	errors := graded.Costliest(d.Seat, len(graded.Decisions))
	if i := slices.IndexFunc(errors, func(e review.Decision) bool { return e.Version == at }); i >= 0 && i+1 < len(errors) {
		v.From.Next = errors[i+1].Version
	}
	if r.Form.Has("move") {
		if choice, err := r.Form.Choice(v.State); err != nil {
			v.Lifted = choice.Keep
			r.Tell(&page, err)
			r.Status(fiber.StatusUnprocessableEntity)
		} else {
			v.Verdict = puzzlesview.NewVerdict(table.Options(v.State), review.Judge(table, v.State, choice), d)
		}
	}
	return r.Render(v.Page(page))
}
