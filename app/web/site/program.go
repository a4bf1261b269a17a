package site

import (
	"cmp"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// FromProgram reports whether a post to /games or to a table asks for JSON and nothing else, as no browser does.
func (r *Request) FromProgram() bool {
	return r.Get(fiber.HeaderAccept) == fiber.MIMEApplicationJSON && r.Method() == fiber.MethodPost &&
		strings.HasPrefix(strings.ToLower(r.Path())+"/", "/games/")
}

// readsJSON reports whether a refusal is to be JSON too. Someone who follows a link to a download is shown a page.
func (r *Request) readsJSON() bool {
	return r.FromProgram() || strings.HasSuffix(r.Path(), ".json") && !strings.Contains(r.Get(fiber.HeaderAccept), fiber.MIMETextHTML)
}

// refused is a [Failure] as JSON.
type refused struct {
	Error string       `json:"error"`
	Code  refusal.Code `json:"code"`
}

// Wanted is what a program asks of a game's JSON.
type Wanted struct {
	Since int  // the version up to which events are left out
	Wait  bool // for its own turn
}

// Wanted reads that from the form, or else from the query.
func (r *Request) Wanted() (w Wanted, err error) {
	f := ParseForm("")
	for _, name := range []string{"since", "events", "wait"} {
		f.Set(name, cmp.Or(r.Form.Get(name), r.Query(name)))
	}
	if typed := f.Get("since"); typed != "" {
		if w.Since, err = f.Integer("since"); err != nil || w.Since < 0 {
			return w, refusal.Error{Code: "not_in_range", Field: "since", Typed: typed, Most: engine.MaxEvents}
		}
	}
	events, badEvents := f.Either("events", "on", "off")
	if events != nil && !*events {
		w.Since = engine.MaxEvents
	}
	wait, badWait := f.Either("wait", "on", "off")
	w.Wait = wait != nil && *wait
	return w, cmp.Or(badEvents, badWait)
}
