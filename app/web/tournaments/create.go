package tournaments

import (
	"cmp"

	"tenthousand/app/club"
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

// Create makes a tournament, with the visitor as its organiser.
func (h *Handlers) Create(r *site.Request) error {
	name, err := site.CleanName(r, r.Form.Get("name"))
	if err != nil {
		return err
	}
	plan, err := readPlan(r.Form, tournament.DefaultPlan())
	if err = cmp.Or(err, r.Enrol()); err != nil {
		return err
	}
	id, err := h.Tournaments.Create(r.Context, r.Me.ID,
		tournament.Wanted{Name: name, Plan: plan, Club: club.ID(r.Form.Get("club")), Key: r.OnceKey()})
	if err != nil {
		return err
	}
	return r.SeeOther(parts.TournamentPath(id))
}

// readPlan changes a plan by the fields that a form has.
func readPlan(f site.Form, p tournament.Plan) (_ tournament.Plan, err error) {
	number := func(field string, n *int) (err error) {
		if f.Get(field) != "" {
			*n, err = f.Integer(field)
		}
		return err
	}
	if f.Has("rules") {
		p.Rules, err = rules.Parse(f.Get("rules"))
	}
	p.Dice, p.RankBy = cmp.Or(engine.DiceKind(f.Get("dice")), p.Dice), cmp.Or(tournament.RankBy(f.Get("rank_by")), p.RankBy)
	if f.Has("automatic") {
		p.Automatic = f.Get("automatic") == "on"
	}
	err = cmp.Or(err, number("table_size", &p.TableSize), number("rounds", &p.Rounds), number("minutes", &p.Minutes))
	return p, err
}
