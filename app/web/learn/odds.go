package learn

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
)

// Odds answers "should I roll?" or, given a throw, ranks what to keep.
func Odds(r *site.Request) error {
	picked, badRules := pickedRules(r)
	rules, page := picked.Rules, r.Page(parts.LearnSection)
	o, position, throw := readQuestion(r, rules)
	o.Picker, o.Hand, o.URL = picked.Picker(), rules.Dice(), r.OriginalURL()
	if badRules != nil {
		o.Field, o.Problem = "changes", r.Say(badRules)
	}
	if o.Problem != "" {
		return r.RenderWith(fiber.StatusUnprocessableEntity, o.Page(page))
	}
	if short := shortened(r, picked, "faces", "turn", "dice", "mine", "theirs", "order"); short != "" {
		return r.SeeOther(short + "#answer")
	}
	if err := solver.Check(rules); err != nil {
		o.Unsolvable = r.Say(err)
		return r.Render(o.Page(page))
	}
	lastTurn := position.Theirs >= rules.Target
	if lastTurn && !rules.HasLastTurn(position.Order == 1) {
		o.Over = &learnview.OddsOver{Rules: rules, Theirs: position.Theirs}
		return r.Render(o.Page(page))
	}

	table, err := solvedFor(r, rules, &page, &o.Solving)
	if table != nil {
		o.Answer = &learnview.OddsAnswer{Position: position, BankFrom: table.BankFrom(position), Rules: rules}
		if lastTurn {
			o.Answer.ToPass = rules.ToPass(position.Mine, position.Theirs)
		}
		if len(throw) > 0 {
			o.Answer.Ranked = &learnview.RankedThrow{Throw: throw, Options: table.Options(position.Facing(rules, throw, nil))}
		}
		o.Answer.Odds, err = table.At(position)
	}
	if err != nil {
		return err
	}
	return r.Render(o.Page(page))
}

// readQuestion gives a field that is left out its value in a first, familiar dilemma: 300 with three dice.
func readQuestion(r *site.Request, rules engine.Rules) (o learnview.Odds, position solver.Position, throw engine.Dice) {
	f := r.Form
	refuse := func(field string, err error) {
		if why, _ := engine.Explain(err); err != nil && o.Problem == "" {
			why.Field = learnview.OddsLabel(r.Words, field)
			o.Field, o.Problem = field, r.Words.Refusal(why)
		}
	}
	o.Faces = f.Text("faces")
	throw, err := engine.ParseDice(o.Faces)
	if refuse("faces", err); len(throw) > rules.Dice() {
		refuse("faces", engine.Explanation{Code: "too_many_faces", Count: len(throw), Most: rules.Dice()})
	}
	usualTurn := "300"
	if len(throw) > 0 {
		usualTurn = "0"
		f.Set("dice", strconv.Itoa(min(len(throw), rules.Dice())))
	}

	for _, field := range []struct {
		name, otherwise string
		typed           *string
		value           *int
	}{
		{"turn", usualTurn, &o.Turn, &position.Turn}, {"dice", "3", &o.Dice, &position.Dice}, {"mine", "0", &o.Mine, &position.Mine},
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
	return o, position, throw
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
