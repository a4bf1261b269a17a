package people

import (
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/shortcode"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

// AskForLink is the page behind "Played here before?".
func (h *Handlers) AskForLink(r *site.Request) error {
	return r.Render(peopleview.Comeback{Back: backOf(r), PasskeyOrigin: r.PasskeyOrigin()}.Page(ownPage(r)))
}

// TakeLink leads from what was typed or pasted there to the question that it asks.
// It is a post, and uses nothing up. Another player's private link is changed for a ticket,
// or the history of a shared computer would let the next person in.
func (h *Handlers) TakeLink(r *site.Request) error {
	typed := r.Form.Text("code")
	if _, ok := player.ReadToken(typed); !ok {
		return askAgain(r, typed, refusal.Error{Code: "not_a_code_or_link"})
	}
	pass, err := h.findLink(r, typed)
	switch {
	case err != nil:
		return askAgain(r, typed, err)
	case pass.Owner == r.Me.ID && backOf(r) != "":
		return leadOn(r)
	case pass.Owner != r.Me.ID && !pass.Once():
		if pass.Token, err = h.Players.TicketFor(pass); err != nil {
			return askAgain(r, typed, err)
		}
	}
	return r.SeeOther(parts.WithBack(linkPath(pass.Token), backOf(r)))
}

// askAgain says why a link or a code was refused, beside the field in which it can be put right.
func askAgain(r *site.Request, typed string, problem error) error {
	if _, refused := refusal.Of(problem); !refused {
		return problem
	}
	form := peopleview.Comeback{Back: backOf(r), PasskeyOrigin: r.PasskeyOrigin(), Typed: strings.ToValidUTF8(typed, "\ufffd")}
	status := site.Explain(problem).Status
	if code, ok := shortcode.Table.Parse(typed); ok {
		form.TableCode, problem = code, refusal.Error{Code: "code_of_a_table"}
	}
	if status == fiber.StatusTooManyRequests {
		r.Set(fiber.HeaderRetryAfter, "120")
	}
	form.Problem = r.Say(problem)
	page := ownPage(r)
	page.Address = parts.PlayedBeforePath(form.Back) // or choosing a language would be another guess
	return r.RenderWith(status, form.Page(page))
}
