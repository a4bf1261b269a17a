package web

import (
	"cmp"
	"errors"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/odds"
	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/views"
)

func (s *Server) odds(r *request) error {
	o, rules, position := readQuestion(r.form)
	o.URL = r.OriginalURL()
	page := s.page(r, "Should I roll?", views.RulesSection)
	if o.Problem != "" {
		return render(r.Status(fiber.StatusUnprocessableEntity), o.Page(page))
	}
	lastTurn := position.Theirs >= rules.Target
	if lastTurn && !rules.HasLastTurn(position.Order == 1) {
		o.Over = &views.OddsOver{Rules: rules, Theirs: position.Theirs}
		return render(r.Ctx, o.Page(page))
	}

	table, progress, err := s.solved(r, rules, odds.ForQuestion)
	switch {
	case err != nil && fromHtmx(r.Ctx):
		return err
	case err != nil:
		page.Notice = err.Error()
		r.Status(explain(err).status)
	case table == nil:
		o.Solving = progress
		page.RefreshIn, page.RefreshTo = 3, o.URL
	default:
		o.Answer = &views.OddsAnswer{Position: position, BankFrom: table.BankFrom(position)}
		if lastTurn {
			o.Answer.ToPass = rules.ToPass(position.Mine, position.Theirs)
		}
		if o.Answer.Odds, err = table.At(position); err != nil {
			return err
		}
	}
	return render(r.Ctx, o.Page(page))
}

// solved returns the table that a visitor needs or, while it is nil, how it is
// coming on. Only a request that starts new work counts against the limit.
func (s *Server) solved(r *request, rules engine.Rules, why odds.Priority) (*solver.Table, views.Solving, error) {
	table, progress, err := s.Odds.Ask(r.ctx, rules, why, func() error { return s.limits.questions.spend(r) })
	return table, views.Solving(progress), err
}

// readQuestion gives a field that is left out its value in a first, familiar dilemma: 300 with three dice.
func readQuestion(f form) (o views.Odds, rules engine.Rules, position solver.Position) {
	refuse := func(field string, err error) {
		if err != nil && o.Problem == "" {
			o.Field, o.Problem = field, err.Error()
		}
	}
	rules, err := engine.ParseRules(f.get("rules") + "," + f.get("changes"))
	refuse("changes", err)
	o.Preset, o.Changes, _ = strings.Cut(cmp.Or(f.get("rules"), "standard"), ",")
	o.Changes = strings.Trim(o.Changes+","+f.get("changes"), ",")

	for _, field := range []struct {
		name, otherwise string
		typed           *string
		value           *int
	}{
		{"turn", "300", &o.Turn, &position.Turn}, {"dice", "3", &o.Dice, &position.Dice}, {"mine", "0", &o.Mine, &position.Mine},
		{"theirs", "0", &o.Theirs, &position.Theirs}, {"order", "0", &o.Order, &position.Order},
	} {
		*field.typed = field.otherwise
		if f.has(field.name) {
			*field.typed = cmp.Or(strings.TrimSpace(f.get(field.name)), "0")
		}
		var ok bool
		if *field.value, ok = engine.ParseNumber(*field.typed); !ok {
			refuse(field.name, engine.FieldError{Field: field.name, Value: *field.typed, Allowed: "a whole number"})
		}
	}
	if o.Problem == "" && position.Mine >= rules.Target {
		refuse("mine", engine.Refusal("with "+engine.Thousands(position.Mine)+" you have reached the target of "+engine.Thousands(rules.Target)+", so your turns are over"))
	}
	if o.Problem == "" {
		err := position.Check(rules)
		wrong, _ := errors.AsType[engine.FieldError](err)
		refuse(wrong.Field, err)
	}
	return o, rules, position
}
