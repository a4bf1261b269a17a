package learn

import (
	"cmp"
	"errors"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/odds"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/views"
)

func Odds(r *site.Request) error {
	o, rules, position := readQuestion(r)
	o.URL = r.OriginalURL()
	page := r.Page(views.RulesSection)
	if o.Problem != "" {
		return r.RenderWith(fiber.StatusUnprocessableEntity, o.Page(page))
	}
	if err := solver.Check(rules); err != nil {
		o.Unsolvable = r.Say(err)
		return r.Render(o.Page(page))
	}
	lastTurn := position.Theirs >= rules.Target
	if lastTurn && !rules.HasLastTurn(position.Order == 1) {
		o.Over = &views.OddsOver{Rules: rules, Theirs: position.Theirs}
		return r.Render(o.Page(page))
	}

	table, progress, err := r.Solved(rules, odds.ForQuestion)
	switch {
	case err != nil && r.FromHtmx():
		return err
	case err != nil:
		page.Notice = r.Say(err)
		r.Status(site.Explain(err).Status)
	case table == nil:
		o.Solving = progress
		page.RefreshIn, page.RefreshTo = 3, o.URL
	default:
		o.Answer = &views.OddsAnswer{Position: position, BankFrom: table.BankFrom(position), Rules: rules}
		if lastTurn {
			o.Answer.ToPass = rules.ToPass(position.Mine, position.Theirs)
		}
		if o.Answer.Odds, err = table.At(position); err != nil {
			return err
		}
	}
	return r.Render(o.Page(page))
}

// readQuestion gives a field that is left out its value in a first, familiar dilemma: 300 with three dice.
func readQuestion(r *site.Request) (o views.Odds, rules engine.Rules, position solver.Position) {
	f := r.Form
	refuse := func(field string, err error) {
		if err != nil && o.Problem == "" {
			o.Field, o.Problem = field, r.Say(err)
		}
	}
	rules, err := engine.ParseRules(f.Get("rules") + "," + f.Get("changes"))
	refuse("changes", err)
	o.Preset, o.Changes, _ = strings.Cut(cmp.Or(f.Get("rules"), "standard"), ",")
	o.Changes = strings.Trim(o.Changes+","+f.Get("changes"), ",")

	for _, field := range []struct {
		name, otherwise string
		typed           *string
		value           *int
	}{
		{"turn", "300", &o.Turn, &position.Turn}, {"dice", "3", &o.Dice, &position.Dice}, {"mine", "0", &o.Mine, &position.Mine},
		{"theirs", "0", &o.Theirs, &position.Theirs}, {"order", "0", &o.Order, &position.Order},
	} {
		*field.typed = field.otherwise
		if f.Has(field.name) {
			*field.typed = cmp.Or(strings.TrimSpace(f.Get(field.name)), "0")
		}
		var ok bool
		if *field.value, ok = engine.ParseNumber(*field.typed); !ok {
			refuse(field.name, engine.Explanation{Code: "not_a_number", Field: field.name, Typed: *field.typed})
		}
	}
	if o.Problem == "" && position.Mine >= rules.Target {
		refuse("mine", engine.Explanation{Code: "target_reached", Count: position.Mine, Most: rules.Target})
	}
	checked := position
	if rules.Exact && position.Theirs >= rules.Target { // the page says that such a game is over
		checked.Theirs = 0
	}
	if wrong, ok := errors.AsType[engine.FieldError](checked.Check(rules)); ok {
		refuse(wrong.Field, outOfRange(wrong, position, rules))
	}
	return o, rules, position
}

func outOfRange(wrong engine.FieldError, position solver.Position, rules engine.Rules) error {
	switch field, typed := wrong.Field, wrong.Value; field {
	case "order":
		return engine.Explanation{Code: "not_an_order", Field: field, Typed: typed}
	case "dice":
		return engine.Explanation{Code: "not_in_range", Field: field, Typed: typed, Least: 1, Most: rules.Dice()}
	default:
		return engine.Explanation{Code: "not_in_steps", Field: field, Typed: typed, Most: position.Most(field, rules), Step: engine.Step}
	}
}
