package learn

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
)

// AskOdds answers "should I roll?" or, given a throw, ranks what to keep.
func (h *Handlers) AskOdds(r *site.Request) error {
	picked, badRules := pickedRules(r)
	ruleSet, page := picked.Rules, r.Page(parts.LearnSection)
	o, position, throw := readQuestion(r, ruleSet)
	o.Picker, o.Hand, o.URL = picked.Picker("/odds"), ruleSet.Hand, r.OriginalURL()
	if badRules != nil {
		o.Field, o.Problem = "changes", r.Say(badRules)
	}
	if o.Problem != "" {
		return r.RenderWith(fiber.StatusUnprocessableEntity, o.Page(page))
	}
	if short := shortened(r, picked, "faces", "turn", "dice", "mine", "theirs", "order"); short != "" {
		return r.SeeOther(short + "#answer")
	}
	if err := solver.Check(ruleSet); err != nil {
		o.Unsolvable = r.Say(err)
		return r.Render(o.Page(page))
	}
	lastTurn := position.Theirs() >= ruleSet.Target
	if lastTurn && !ruleSet.HasLastTurn(position.Order == 1) {
		o.Over = &learnview.OddsOver{Rules: ruleSet, Theirs: position.Theirs()}
		return r.Render(o.Page(page))
	}

	table, err := h.solvedFor(r, ruleSet, &page, &o.Solving)
	if table != nil {
		o.Answer = &learnview.OddsAnswer{Position: position, BankFrom: table.BankFrom(position), Rules: ruleSet}
		if lastTurn {
			o.Answer.ToPass = ruleSet.ToPass(position.Mine(), position.Theirs())
		}
		if len(throw) > 0 {
			o.Answer.Ranked = &learnview.RankedThrow{Throw: throw, Options: table.Options(position.Facing(ruleSet, throw, nil))}
		}
		o.Answer.Answer, err = table.At(position)
	}
	if err != nil {
		return err
	}
	return r.Render(o.Page(page))
}

// readQuestion gives a field that is left out its value in a first, familiar dilemma: 300 with three dice.
func readQuestion(r *site.Request, ruleSet rules.Set) (o learnview.Odds, position solver.Position, throw rules.Dice) {
	f := r.Form
	position.Seats = 2
	refuse := func(field string, err error) {
		if why, _ := refusal.Of(err); err != nil && o.Problem == "" {
			why.Field = learnview.OddsLabel(r.Words, field)
			o.Field, o.Problem = field, r.Words.Refusal(why)
		}
	}
	o.Faces = f.Text("faces")
	throw, err := rules.ParseDice(o.Faces)
	refuse("faces", err)
	if len(throw) > ruleSet.Hand {
		refuse("faces", refusal.Error{Code: "too_many_faces", Count: len(throw), Most: ruleSet.Hand})
	}
	usualTurn := "300"
	if len(throw) > 0 {
		usualTurn = "0"
		f.Set("dice", strconv.Itoa(min(len(throw), ruleSet.Hand)))
	}

	for _, field := range []struct {
		name, otherwise string
		typed           *string
		value           *int
	}{
		{"turn", usualTurn, &o.Turn, &position.Turn}, {"dice", "3", &o.Dice, &position.Dice}, {"mine", "0", &o.Mine, &position.Standings[0].Score},
		{"theirs", "0", &o.Theirs, &position.Standings[1].Score}, {"order", "0", &o.Order, &position.Order},
	} {
		*field.typed = field.otherwise
		if f.Has(field.name) {
			*field.typed = cmp.Or(strings.TrimSpace(f.Get(field.name)), "0")
		}
		var ok bool
		*field.value, ok = rules.ParseNumber(*field.typed)
		if !ok {
			refuse(field.name, refusal.Error{Code: "not_a_number", Field: field.name, Typed: *field.typed})
		}
	}
	if o.Problem == "" && position.Mine() >= ruleSet.Target {
		refuse("mine", refusal.Error{Code: "target_reached", Count: position.Mine(), Most: ruleSet.Target})
	}
	checked := position
	if ruleSet.Exact && position.Theirs() >= ruleSet.Target { // the page says that such a game is over
		checked.Standings[1].Score = 0
	}
	if wrong, ok := refusal.Of(checked.Check(ruleSet)); ok {
		refuse(wrong.Field, wrong)
	}
	return o, position, throw
}
