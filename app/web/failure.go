package web

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/live"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/views"
)

// notFound is a page that does not exist, and why.
type notFound string

func (n notFound) Error() string { return string(n) }

// failure is an error as a player is told of it.
type failure struct {
	status       int
	title, words string
}

// explain is the one table from error to status.
func explain(err error) failure {
	switch {
	case is[events.DamagedError](err):
		return failure{500, "This game is damaged", err.Error() + ". Other games are not affected"}
	case errors.Is(err, events.ErrUnavailable):
		return failure{503, "Back in a moment", "the server cannot reach its store just now. Nothing is lost: try again in a moment"}
	case errors.Is(err, play.ErrStale), errors.Is(err, events.ErrConflict):
		return failure{409, "The table has moved on", play.ErrStale.Error()}
	case errors.Is(err, play.ErrNoSuchGame), errors.Is(err, player.ErrNoSuchPlayer), errors.Is(err, player.ErrNoSuchLink), is[notFound](err):
		return failure{404, "Nothing here", err.Error()}
	case is[tooFast](err), errors.Is(err, live.ErrTooManyStreams):
		return failure{429, "Not so fast", err.Error()}
	case is[engine.Forbidden](err):
		return failure{403, "Not yours to open", err.Error()}
	case engine.IsRefusal(err):
		return failure{422, "That will not work", err.Error()}
	}
	if e, ok := errors.AsType[*fiber.Error](err); ok {
		return explainHTTP(e.Code)
	}
	return failure{500, "Something went wrong", "the fault is the server’s, and it has been logged"}
}

func explainHTTP(status int) failure {
	switch status {
	case fiber.StatusNotFound:
		return failure{status, "Nothing here", "there is no such page"}
	case fiber.StatusMethodNotAllowed:
		return failure{status, "Nothing here", "this address cannot be used that way"}
	case fiber.StatusRequestEntityTooLarge:
		return failure{status, "Too large", fmt.Sprintf("a request can carry at most %d KB", largestBody>>10)}
	case fiber.StatusRequestHeaderFieldsTooLarge:
		return failure{status, "Too large", "the request’s address and cookies are too long"}
	case fiber.StatusBadGateway: // Fiber's word for a connection that broke in mid-request
		return failure{fiber.StatusBadRequest, "That will not work", "the request was cut off"}
	case fiber.StatusRequestTimeout:
		return failure{status, "Too slow", fmt.Sprintf("a request has to arrive within %.0f seconds", slowestRequest.Seconds())}
	}
	return failure{status, "That will not work", "the request could not be understood"}
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// fail answers any error: with a notice for htmx, and otherwise with a page.
func (s *Server) fail(c *fiber.Ctx, err error) error {
	f := explain(err)
	if f.status >= fiber.StatusInternalServerError {
		s.Log.Error("a request failed", "method", c.Method(), "route", routeOf(c), "error", err)
	}
	if f.status == fiber.StatusTooManyRequests || f.status == fiber.StatusServiceUnavailable {
		c.Set(fiber.HeaderRetryAfter, "5")
	}
	c.Status(f.status)
	if errors.Is(err, errCookieMissing) && c.Method() == fiber.MethodGet {
		return c.SendString(f.words) // the page takes it for a lost connection, and asks again
	}
	if fromHtmx(c) {
		c.Set("HX-Retarget", "#notice")
		c.Set("HX-Reswap", "innerHTML")
		c.Set("HX-Reselect", ".toast")
		c.Set("HX-Push-Url", "false")
		return render(c, views.Notice(f.words))
	}
	return render(c, views.Problem(views.Page{Title: f.title, Origin: s.origin(s.client(c)), Private: true}, f.words))
}

func (s *Server) logPanic(c *fiber.Ctx, fault any) {
	s.Log.Error("a handler panicked", "route", routeOf(c), "panic", fault, "stack", string(debug.Stack()))
}
