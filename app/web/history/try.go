package history

import (
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/events"
	puzzlesview "tenthousand/views/puzzles"
)

// Try puts one of a review's decisions back on the table. The answer comes in the query, and nothing is stored.
func (h *Handlers) Try(r *site.Request, g play.Game, records []events.Record) error {
	graded, err := h.grade(r, g, records)
	if err != nil {
		return err
	}
	at, err := r.Form.Integer("at")
	if err != nil {
		return err
	}
	there := func(d review.Decision) bool { return d.Version == at }
	i := slices.IndexFunc(graded.Decisions, there)
	if i < 0 {
		return refusal.Error{Kind: refusal.Missing, Code: "no_such_decision"}
	}
	then, err := h.Games.Past(r.Context, g.ID, records[:at])
	if err != nil {
		return err
	}
	d, page, seated := graded.Decisions[i], r.GamePage(g), len(then.Players) // others were added later
	v := puzzlesview.Puzzle{
		State: asQuestion(then), Busts: h.Computers.BustOdds(g.Setup.Rules), Path: r.Path(),
		From: &puzzlesview.TriedAgain{
			Game: g.ID, At: at, Names: site.Names(r.Context, g.Called[:seated]), Looks: site.Looks(g.Looks[:seated], then),
		},
	}
	var errors []review.Decision // in the review's order
	for _, lesson := range graded.Lessons[d.Seat] {
		errors = append(errors, lesson.Errors...)
	}
	if i := slices.IndexFunc(errors, there); i >= 0 && i+1 < len(errors) {
		v.From.Next = errors[i+1].Version
	}
	if r.Form.Has("move") {
		if choice, err := triedChoice(r, v.State); err != nil {
			v.Lifted = choice.Keep
			r.Tell(&page, err)
			r.Status(fiber.StatusUnprocessableEntity)
		} else {
			v.Verdict = puzzlesview.NewVerdict(graded.odds.Options(v.State), review.Judge(graded.odds, v.State, choice), d)
		}
	}
	return r.Render(v.Page(page))
}

// asQuestion keeps of a game's set-up only what bears on a decision: no clock runs, and no dice are typed.
func asQuestion(s engine.State) engine.State {
	s.Setup = engine.Setup{Rules: s.Setup.Rules, Dice: engine.ServerDice}
	return s
}

func triedChoice(r *site.Request, s engine.State) (engine.Choice, error) {
	if _, open := s.Offer(); !open {
		return r.Form.Choice(s)
	}
	move := r.Form.Get("move")
	if move != "roll" && move != "take" {
		return engine.Choice{}, refusal.NotAChoice("move", move, "roll", "take")
	}
	return engine.Choice{Take: move == "take"}, nil
}
