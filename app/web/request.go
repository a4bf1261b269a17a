package web

import (
	"context"
	"errors"
	"regexp"
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/views"
)

const (
	cookieName = "tenthousand"
	cookieLife = 400 * 24 * time.Hour // the longest that browsers allow
)

// request is a request whose sender is known and whose input has been read.
type request struct {
	*fiber.Ctx
	client
	// ctx is not Fiber's, which is reused for other requests. The store sets its own deadlines.
	ctx  context.Context
	me   player.Visitor
	form form // a post's body, or else the query

	refusedName *views.RefusedName // is drawn again on the table's page, with the reason
}

// handle does what comes before every handler that needs to know who is asking.
func (s *Server) handle(handler func(*request) error) fiber.Handler {
	return func(c *fiber.Ctx) (err error) {
		r := &request{Ctx: c, client: s.client(c), ctx: context.Background()}
		if err := s.limits.requests.spend(r); err != nil {
			return err
		}
		if r.me, err = s.recognise(r); err != nil {
			return err
		}
		if r.form, err = readForm(c); err != nil {
			return err
		}
		if c.Method() == fiber.MethodPost {
			if err := s.limits.moves.spend(r); err != nil {
				return err
			}
		}
		return handler(r)
	}
}

// errCookieMissing answers a player's open page, which must not be redrawn for a stranger.
const errCookieMissing engine.Forbidden = "your browser did not send its cookie: try again, or reload the page"

func (s *Server) recognise(r *request) (player.Visitor, error) {
	if cookie := player.Token(r.Cookies(cookieName)); cookie.WellFormed() {
		return s.Players.Recognise(r.ctx, cookie)
	}
	if r.Get(views.ExpectsCookie) != "" {
		return player.Visitor{}, errCookieMissing
	}
	return player.Newcomer(player.NewToken()), nil
}

// enrol stores a new visitor, once their post is known to lead somewhere.
func (s *Server) enrol(r *request) error {
	if !r.me.New {
		return nil
	}
	if err := s.limits.players.spend(r); err != nil {
		return err
	}
	if err := s.Players.Enrol(r.me); err != nil {
		return err
	}
	r.me.New = false
	r.setCookie()
	return nil
}

// renewCookie gives a newcomer a cookie only as they arrive. A request from one
// of our own pages has had its chance: Safari leaves the cookie out at times,
// and a new one would replace the player for good.
func (s *Server) renewCookie(r *request) {
	fromOwnPage := fromHtmx(r.Ctx) || r.Get("Sec-Fetch-Site") == "same-origin" || s.isOwnOrigin(r.Get(fiber.HeaderReferer), r.client)
	if !fromOwnPage || r.Cookies(cookieName) == string(r.me.Cookie) || !r.me.New {
		r.setCookie()
	}
}

func (r *request) setCookie() {
	r.Cookie(&fiber.Cookie{
		Name: cookieName, Value: string(r.me.Cookie), Path: "/", MaxAge: int(cookieLife.Seconds()),
		HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode, Secure: r.secure,
	})
}

// profile is the visitor's own, which for a newcomer is the defaults.
func (s *Server) profile(r *request) (player.Profile, error) {
	if r.me.New {
		return player.Profile{ID: r.me.ID}, nil
	}
	profile, err := s.Players.Profile(r.ctx, r.me.ID)
	if errors.Is(err, player.ErrNoSuchPlayer) {
		err = nil
	}
	return profile, err
}

func fromHtmx(c *fiber.Ctx) bool { return c.Get("HX-Request") == "true" }

func (r *request) seeOther(path string) error { return r.Redirect(path, fiber.StatusSeeOther) }

var idShape = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

// cleanID turns what cannot be an id into one that nothing has, so that no stray byte reaches SQL.
func cleanID[ID ~string](text string) ID {
	if idShape.MatchString(text) {
		return ID(text)
	}
	return "-"
}

func (r *request) gameID() engine.GameID { return cleanID[engine.GameID](r.Params("id")) }
