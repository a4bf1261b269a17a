package site

import (
	"cmp"
	"errors"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/limit"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/live"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events"
	"tenthousand/views/parts"
)

// NotFound is a page that does not exist, and why.
type NotFound struct{ engine.Explanation }

// Forbidden refuses a request because of who sent it.
type Forbidden struct{ engine.Code }

// Failure is an error as a player is told of it, in no language yet.
type Failure struct {
	Status  int
	Heading engine.Code
	Why     engine.Explanation
}

// sentinels gives codes to the errors that have only their released English text.
var sentinels = []struct {
	err    error
	status int
	code   engine.Code
}{
	{events.ErrUnknownRule, 503, engine.Code("needs_later_release")},
	{events.ErrUnavailable, 503, engine.Code("unavailable")},
	{play.ErrStale, 409, engine.Code("stale")},
	{events.ErrConflict, 409, engine.Code("stale")},
	{play.ErrNoSuchGame, 404, engine.Code("no_such_game")},
	{play.ErrNoSuchCode, 404, engine.Code("no_such_code")},
	{club.ErrNoInvitation, 404, engine.Code("no_such_invitation")},
	{player.ErrNoSuchPlayer, 404, engine.Code("no_such_player")},
	{player.ErrNoSuchLink, 404, engine.Code("no_such_link")},
	{live.ErrTooManyStreams, 429, engine.Code("too_many_streams")},
	{play.ErrDailyHidden, 403, engine.Code("daily_hidden")},
	{play.ErrWhichSeat, 422, engine.Code("which_seat")},
	{review.ErrTooManyPlayers, 422, engine.Code("review_of_many")},
	{review.ErrUnfinished, 422, engine.Code("review_too_soon")},
	{review.ErrAbandoned, 422, engine.Code("review_of_abandoned")},
}

var headings = map[int]engine.Code{
	403: "forbidden", 404: "missing", 405: "missing", 408: "too_slow", 409: "stale", 413: "too_large",
	429: "too_fast", 431: "too_large", 500: "fault", 503: "unavailable",
}

func failure(status int, why engine.Explanation) Failure {
	return Failure{status, cmp.Or(headings[status], "refused"), why}
}

// Explain is the one table from error to status.
func Explain(err error) Failure {
	if damaged, ok := errors.AsType[events.DamagedError](err); ok && !errors.Is(err, events.ErrUnknownRule) {
		return Failure{500, "damaged", engine.Explanation{Code: "damaged", Field: string(damaged.Game), Typed: damaged.Cause.Error()}}
	}
	for _, s := range sentinels {
		if errors.Is(err, s.err) {
			return failure(s.status, engine.Explanation{Code: s.code})
		}
	}
	switch why, _ := engine.Explain(err); {
	case is[NotFound](err):
		return failure(404, why)
	case is[limit.Exceeded](err):
		return failure(429, why)
	case is[Forbidden](err), is[engine.Forbidden](err):
		return failure(403, why)
	case engine.IsRefusal(err):
		return failure(422, why)
	}
	if e, ok := errors.AsType[*fiber.Error](err); ok {
		return explainHTTP(e.Code)
	}
	return failure(500, engine.Explanation{Code: "fault"})
}

func explainHTTP(status int) Failure {
	switch status {
	case fiber.StatusNotFound:
		return failure(status, engine.Explanation{Code: "no_such_page"})
	case fiber.StatusMethodNotAllowed:
		return failure(status, engine.Explanation{Code: "wrong_method"})
	case fiber.StatusRequestEntityTooLarge:
		return failure(status, engine.Explanation{Code: "body_too_large", Most: LargestBody >> 10})
	case fiber.StatusRequestHeaderFieldsTooLarge:
		return failure(status, engine.Explanation{Code: "head_too_large"})
	case fiber.StatusBadGateway: // Fiber's word for a connection that broke in mid-request
		return failure(fiber.StatusBadRequest, engine.Explanation{Code: "cut_off"})
	case fiber.StatusRequestTimeout:
		return failure(status, engine.Explanation{Code: "too_slow", Most: int(SlowestRequest.Seconds())})
	}
	return Failure{status, "refused", engine.Explanation{Code: "not_understood"}}
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// Say words an error for the visitor.
func (r *Request) Say(err error) string { return r.Words.Refusal(Explain(err).Why) }

// Fail answers any error: with a notice for htmx, and otherwise with a page.
func (s *Site) Fail(c *fiber.Ctx, err error) error {
	r, f := s.request(c), Explain(err)
	if f.Status >= fiber.StatusInternalServerError {
		s.Log.Error("a request failed", "method", c.Method(), "route", RouteOf(c), "error", err)
	}
	if passing := f.Status == fiber.StatusTooManyRequests || f.Status == fiber.StatusServiceUnavailable; passing && c.GetRespHeader(fiber.HeaderRetryAfter) == "" {
		c.Set(fiber.HeaderRetryAfter, "5")
	}
	c.Status(f.Status)
	why := r.Words.Refusal(f.Why)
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
		return r.Render(parts.Notice(why))
	}
	page := parts.Page{Title: r.Words.Heading(f.Heading), Origin: s.origin(r.client), Address: r.address(), Private: true}
	// After a 404, the page that had the form is most likely gone too.
	if c.Method() == fiber.MethodPost && f.Status != fiber.StatusNotFound && page.Address != "/" {
		page.Back = page.Address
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
