package admin

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/views/words"
)

const (
	home       = "/admin"
	cookieName = "tenthousand_admin"
)

var errClosed = refusal.Error{Kind: refusal.Forbidden, Code: "admin_closed"}

func (h *Handlers) opensUntil(r *site.Request, token string) (time.Time, error) {
	until, err := h.Moderator.OpensUntil(r.Context, player.Token(token))
	if err == nil && until.IsZero() {
		err = errClosed
	}
	return until, err
}

// Enter moves a link's token into a cookie, so that it stays out of the address bar. The cookie ends with the browser's session.
func (h *Handlers) Enter(r *site.Request) error {
	token := r.Params("token")
	if _, err := h.opensUntil(r, token); err != nil {
		return err
	}
	r.Cookie(&fiber.Cookie{Name: cookieName, Value: token, Path: home, HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode, Secure: r.Encrypted()})
	r.Set(fiber.HeaderCacheControl, "no-store")
	return r.SeeOther(home)
}

// ForOperator adapts a handler that only the holder of the link may reach. It answers in English.
func (h *Handlers) ForOperator(handler func(r *site.Request, until time.Time) error) func(*site.Request) error {
	return func(r *site.Request) error {
		until, err := h.opensUntil(r, r.Cookies(cookieName))
		if err != nil {
			return err
		}
		r.Speak(words.English)
		return handler(r, until)
	}
}

// Leave ends the link, for whoever holds it.
func (h *Handlers) Leave(r *site.Request, _ time.Time) error {
	if err := h.Moderator.EndLink(); err != nil {
		return err
	}
	return r.SeeOther("/")
}
