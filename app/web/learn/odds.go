package learn

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/odds"
	"tenthousand/app/web/site"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
)

// AskOdds answers "should I roll?" or, given a throw, ranks what to keep.
func (h *Handlers) AskOdds(r *site.Request) error {
	picked, badRules := pickedRules(r)
	q, page := readQuestion(r.Words, r.Form, picked.Rules), r.Page(parts.LearnSection)
	o := learnview.Odds{Question: q.Question, RuleChoice: picked.RuleChoice("/odds"), AskedRules: picked.Rules.String()}
	// The script asks at every change. Trying rules out must not spend a visitor's allowance for solves.
	drafting := r.FromHtmx() && r.Form.Has("drafting")
	onlyTried := drafting && picked.Rules.Preset() == "" && r.Form.Get("asked_rules") != o.AskedRules
	if onlyTried {
		o.AskedRules = r.Form.Text("asked_rules")
	}
	if badRules != nil {
		o.Field, o.Problem = "changes", r.Say(badRules)
	}
	switch {
	case o.Problem != "" && drafting:
		return r.Render(o.Page(page))
	case o.Problem != "":
		return r.RenderWith(fiber.StatusUnprocessableEntity, o.Page(page))
	}
	switch short := shortened(r, picked, questionFields...); {
	case short == "", onlyTried:
	case drafting:
		r.Set("HX-Replace-Url", short)
	default:
		return r.SeeOther(short + "#answer")
	}

	game := q.position.Game(q.Rules)
	switch {
	case q.over():
		o.Over = &learnview.OddsOver{Rules: q.Rules, Theirs: q.position.Theirs()}
	case onlyTried:
	case game.Check() != nil:
		o.Unsolvable = r.Say(game.Check())
	default:
		best, solving, err := h.bestFor(r, game, &page)
		if best != nil {
			o.Solving = solving
			o.Answer, err = answer(best, q)
		}
		if err != nil {
			return err
		}
	}
	return r.Render(o.Page(page))
}

func answer(best *solver.Odds, q question) (*learnview.OddsAnswer, error) {
	worths, err := best.At(q.position)
	if err != nil {
		return nil, err
	}
	a := &learnview.OddsAnswer{
		Answer: worths, Scale: review.ScaleOf(best), Margin: best.Margin(max(worths.Roll, worths.Bank)), Position: q.position, Rules: q.Rules,
	}
	if len(q.throw) == 0 {
		a.BankFrom = best.BankFrom(q.position)
		return a, nil
	}
	state := q.position.Facing(q.Rules, q.throw, nil)
	a.Ranked = &learnview.RankedThrow{Throw: q.throw, Options: best.Options(state)}
	if len(a.Ranked.Options) > 0 {
		a.Ranked.Best = review.Judge(best, state, a.Ranked.Options[0].Choice)
	}
	return a, nil
}

// bestFor returns the best odds that there are and, while exact ones are on their way, how they are coming on.
// If the visitor may not ask, there are none, and the page says why.
func (h *Handlers) bestFor(r *site.Request, game solver.Game, page *parts.Page) (*solver.Odds, *odds.Progress, error) {
	best, progress, err := site.Solved(r, h.Odds, game, odds.ForQuestion)
	switch {
	case err != nil && r.FromHtmx():
		return nil, nil, err
	case err != nil:
		page.Notice = r.Say(err)
		r.Status(site.Explain(err).Status)
		return nil, nil, nil
	case !best.Exact() && game.CheckExact() == nil:
		page.RefreshIn, page.RefreshTo = 3, r.OriginalURL()
		return best, &progress, nil
	}
	return best, nil, nil
}
