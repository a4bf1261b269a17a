package tournaments

import (
	"cmp"
	"strconv"
	"strings"

	"tenthousand/app/tournament"
	"tenthousand/app/web/setup"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	setupview "tenthousand/views/setup"
)

// readPlan changes a plan by the fields that the request has. Each that is refused has its reason beside it, and the first is returned.
func readPlan(r *site.Request, p tournament.Plan) (form setupview.PlanForm, problem error) {
	read := func(name, was string, set func(p *tournament.Plan, typed string)) setupview.PlanField {
		field, changed := setupview.PlanField{Value: cmp.Or(strings.TrimSpace(r.Form.Text(name)), was)}, p
		set(&changed, field.Value)
		if why, refused := refusal.Of(changed.Validate()); refused {
			why.Typed = field.Value
			field.Problem, problem = r.Words.Beside(why), cmp.Or[error](problem, why)
		} else {
			p = changed
		}
		return field
	}
	form.Dice = read("dice", string(p.Dice), func(p *tournament.Plan, typed string) { p.Dice = engine.DiceKind(typed) })
	form.TableSize = read("table_size", strconv.Itoa(p.TableSize), func(p *tournament.Plan, typed string) { p.TableSize = number(typed) })
	form.Rounds = read("rounds", strconv.Itoa(p.Rounds), func(p *tournament.Plan, typed string) { p.Rounds = number(typed) })
	form.Minutes = read("minutes", strconv.Itoa(p.Minutes), func(p *tournament.Plan, typed string) { p.Minutes = number(typed) })
	form.RankBy = read("rank_by", string(p.RankBy), func(p *tournament.Plan, typed string) { p.RankBy = tournament.RankBy(typed) })

	automatic, badSwitch := r.Form.Either("automatic", "on", "off")
	if automatic != nil {
		p.Automatic = *automatic
	}
	if r.Form.Get("rules") == "" {
		r.Form.Set("rules", p.Rules.String())
	}
	picked, badRule := setup.ReadRules(r, r.Form)
	picked.Dice, p.Rules = string(p.Dice), picked.Rules
	form.Plan, form.Rules = p, picked
	return form, cmp.Or(problem, badSwitch, badRule)
}

// number is out of every range where what was typed is none.
func number(typed string) int {
	if n, ok := rules.ParseNumber(typed); ok {
		return n
	}
	return -1
}
