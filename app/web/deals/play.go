package deals

import (
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/deal"
	"tenthousand/app/play"
	"tenthousand/app/web/setup"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Create makes a deal, and leads to the visitor's game of it.
func (h *Handlers) Create(r *site.Request) error {
	if strings.TrimSpace(r.Form.Get("rules")) == "" {
		r.Form.Set("rules", "ten_turns")
	}
	form, err := setup.ReadRules(r, r.Form)
	if err != nil {
		return err
	}
	after := site.CleanID[engine.DealID](r.Form.Get("after"))
	g, err := h.Deals.Begin(r.Context, deal.Wanted{By: r.Me.ID, Rules: form.Rules, After: after, Key: r.OnceKey(), Admitted: r.Enrol})
	if err != nil {
		return err
	}
	return r.SeeOther(parts.GamePath(g.ID))
}

// Again is the rematch of a deal's game: the visitor's game of a new deal, under the same rules. A second tap gets the same one.
func (h *Handlers) Again(r *site.Request, g play.Game) (play.Game, error) {
	if err := g.CheckRematch(r.Me.ID); err != nil {
		return g, err
	}
	key := string(r.Me.Cookie) + string(g.ID)
	return h.Deals.Begin(r.Context, deal.Wanted{By: r.Me.ID, Rules: g.Setup.Rules, After: g.Setup.Deal.ID, Key: key})
}

// Enter leads to the visitor's game of a deal, new or resumed.
func (h *Handlers) Enter(r *site.Request) error {
	game, err := h.Deals.Enter(r.Context, dealID(r), deal.Entrant{Player: r.Me.ID, From: sender(r), Admitted: r.Enrol})
	if status := site.Explain(err).Status; err != nil && status == fiber.StatusUnprocessableEntity && !r.FromHtmx() {
		r.Status(status) // it has closed or filled since the page was drawn, which now says so and offers new dice
		return h.Show(r)
	} else if err != nil {
		return err
	}
	return r.SeeOther(parts.GamePath(game))
}

// sender is the number of whoever sent the link, or 0. A link that a chat has mangled still leads to its deal.
func sender(r *site.Request) int {
	number, err := strconv.Atoi(r.Form.Get("from"))
	if err != nil {
		return 0
	}
	return max(number, 0)
}
