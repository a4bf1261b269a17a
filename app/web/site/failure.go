package site

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	"tenthousand/events/store"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Failure is an error as a player is told of it, in no language yet.
type Failure struct {
	Status  int
	Heading refusal.Code
	Why     refusal.Error
}

var statuses = [...]int{refusal.Invalid: 422, refusal.Forbidden: 403, refusal.Missing: 404, refusal.Stale: 409, refusal.Limited: 429}

var headings = map[int]refusal.Code{
	403: "forbidden", 404: "missing", 405: "missing", 408: "too_slow", 409: "stale", 413: "too_large",
	429: "too_fast", 431: "too_large", 500: "fault", 503: "unavailable",
}

// forStrangers are the refusals that a player meets in a browser that does not know them.
var forStrangers = []refusal.Code{
	"not_a_member", "seats_reserved", "keeping_reserved", "not_seated", "not_your_seat", "not_scorekeeper", "daily_hidden", "deal_hidden",
	"signed_out",
}

// placePath finds the game, the deal or the club that a request was about.
var placePath = regexp.MustCompile(`^/(games|deals|clubs)/[a-z0-9]+`)

// formsPage finds the page that a form's address lies under.
var formsPage = regexp.MustCompile(`^/((games|deals|clubs|tournaments|players)/[a-z0-9]+|me|admin)/`)

func failure(status int, why refusal.Error) Failure {
	return Failure{status, cmp.Or(headings[status], "refused"), why}
}

// Explain is the one table from error to status.
func Explain(err error) Failure {
	damaged, isDamaged := errors.AsType[events.DamagedError](err)
	why, isRefusal := refusal.Of(err)
	malformed, isMalformed := errors.AsType[*fiber.Error](err)
	switch {
	case errors.Is(err, events.ErrUnknownRule):
		return failure(503, refusal.Error{Code: "needs_later_release"})
	case isDamaged:
		return Failure{500, "damaged", refusal.Error{Code: "damaged", Field: string(damaged.Game), Typed: words.ForCommands(damaged.Cause)}}
	case errors.Is(err, store.ErrUnavailable):
		return failure(503, refusal.Error{Code: "unavailable"})
	case errors.Is(err, store.ErrConflict):
		return Explain(play.ErrStale)
	case isRefusal:
		return failure(statuses[why.Kind], why)
	case isMalformed:
		return explainHTTP(malformed.Code)
	}
	return failure(500, refusal.Error{Code: "fault"})
}

func explainHTTP(status int) Failure {
	switch status {
	case fiber.StatusNotFound:
		return failure(status, refusal.Error{Code: "no_such_page"})
	case fiber.StatusMethodNotAllowed:
		return failure(status, refusal.Error{Code: "wrong_method"})
	case fiber.StatusRequestEntityTooLarge:
		return failure(status, refusal.Error{Code: "body_too_large"})
	case fiber.StatusRequestHeaderFieldsTooLarge:
		return failure(status, refusal.Error{Code: "head_too_large"})
	case fiber.StatusBadGateway: // Fiber's word for a connection that broke in mid-request
		return failure(fiber.StatusBadRequest, refusal.Error{Code: "cut_off"})
	case fiber.StatusRequestTimeout:
		return failure(status, refusal.Error{Code: "too_slow", Most: int(SlowestRequest.Seconds())})
	}
	return Failure{status, "refused", refusal.Error{Code: "not_understood"}}
}

// Say words an error for the visitor.
func (r *Request) Say(err error) string { return r.Words.Refusal(Explain(err).Why) }

// Tell puts an error at the top of a page.
func (r *Request) Tell(page *parts.Page, err error) {
	page.Notice, page.NoticeDice = r.Say(err), parts.NamedBy(Explain(err).Why)
}

// Fail answers any error: with JSON for a program, a notice for htmx, and otherwise with a page.
func (s *Site) Fail(c *fiber.Ctx, err error) error {
	r, f := s.request(c), Explain(err)
	if f.Status == fiber.StatusRequestEntityTooLarge {
		f.Why.Most = LimitBody(&c.Request().Header).MaxRequestBodySize >> 10
	}
	if f.Status >= fiber.StatusInternalServerError {
		s.Log.Error("a request failed", "method", c.Method(), "route", RouteOf(c), "error", err)
	}
	if passing := f.Status == fiber.StatusTooManyRequests || f.Status == fiber.StatusServiceUnavailable; passing && c.GetRespHeader(fiber.HeaderRetryAfter) == "" {
		c.Set(fiber.HeaderRetryAfter, "5")
	}
	c.Status(f.Status)
	why := r.Words.Refusal(f.Why)
	if r.readsJSON() {
		r.Response().ResetBody()
		return SendJSON(r, refused{why, f.Why.Code})
	}
	if errors.Is(err, errCookieMissing) && c.Method() == fiber.MethodGet {
		return c.SendString(why) // the page takes it for a lost connection, and asks again
	}
	if (errors.Is(err, ErrSignedOut) || errors.Is(err, ErrAnotherPlayer)) && r.FromHtmx() {
		c.Set("HX-Refresh", "true") // the page is still drawn for the player
	}
	if r.FromHtmx() {
		c.Set("HX-Retarget", "#notice")
		c.Set("HX-Reswap", "innerHTML")
		c.Set("HX-Reselect", ".toast")
		c.Set("HX-Push-Url", "false")
		return r.Render(parts.Notice(why, parts.NamedBy(f.Why)...))
	}
	if f.Status == fiber.StatusMethodNotAllowed && c.Method() == fiber.MethodGet { // a tab is restored where a refused post left it
		return r.SeeOther(path.Clean("/" + formsPage.FindString(c.Path())))
	}
	page := parts.Page{Title: r.Words.Heading(f.Heading), Origin: s.origin(r.client), Address: r.address(), Private: true}
	// After a 404, the page that had the form is most likely gone too.
	if c.Method() == fiber.MethodPost && f.Status != fiber.StatusNotFound && page.Address != "/" {
		page.Back = page.Address
	}
	if f.Why.Code == play.ErrUnplayed.Code { // the link to one of a deal's games is as good as its own
		page.Deal = engine.DealID(f.Why.Typed)
	}
	if slices.Contains(forStrangers, f.Why.Code) {
		page.WayIn = parts.PlayedBeforePath(cmp.Or(placePath.FindString(c.Path()), page.Address))
	}
	return r.Render(parts.Problem(page, why))
}

// RouteOf names a request in logs and metrics. It is "none" for one that reached no route,
// to which Fiber gives the path of the last middleware that it passed: that of the home page.
func RouteOf(c *fiber.Ctx) string {
	if route := c.Route().Path; route != "/" || c.Path() == "/" {
		return route
	}
	return "none"
}
