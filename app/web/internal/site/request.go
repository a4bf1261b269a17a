package site

import (
	"context"
	"regexp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/internal/limit"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/views"
)

// Request is a request whose sender and language are known, and whose input has been read.
type Request struct {
	*fiber.Ctx
	*Site
	client
	// Context carries the language and the address. It hides Fiber's, which is
	// reused for other requests. The store sets its own deadlines.
	Context context.Context
	Words   views.Speaker
	Me      player.Visitor
	Form    Form // a post's body, or else the query
}

func (s *Site) request(c *fiber.Ctx) *Request {
	r := &Request{Ctx: c, Site: s, client: s.client(c)}
	r.Context = views.WithLanguage(limit.From(context.Background(), r.Network()), views.Negotiate(c.Get(fiber.HeaderAcceptLanguage)))
	r.Words = views.In(r.Context)
	return r
}

// Handle does what comes before every handler that needs to know who is asking.
func (s *Site) Handle(handler func(*Request) error) fiber.Handler {
	return func(c *fiber.Ctx) (err error) {
		r := s.request(c)
		if err := s.limits.requests.Spend(r.Context, ""); err != nil {
			return err
		}
		if r.Me, err = r.recognise(); err != nil {
			return err
		}
		if r.Form, err = readForm(c); err != nil {
			return err
		}
		if c.Method() == fiber.MethodPost {
			if err := s.limits.moves.Spend(r.Context, r.Me.ID); err != nil {
				return err
			}
		}
		return handler(r)
	}
}

// FromHtmx reports whether the page's script made the request.
func (r *Request) FromHtmx() bool { return r.Get("HX-Request") == "true" }

func (r *Request) SeeOther(path string) error { return r.Redirect(path, fiber.StatusSeeOther) }

var idShape = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

// CleanID turns what cannot be an id into one that nothing has, so that no stray byte reaches SQL.
func CleanID[ID ~string](text string) ID {
	if idShape.MatchString(text) {
		return ID(text)
	}
	return "-"
}

func (r *Request) GameID() engine.GameID { return CleanID[engine.GameID](r.Params("id")) }
