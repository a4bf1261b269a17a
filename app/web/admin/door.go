// Package admin answers for the operator's page, which only the link that admin-link prints opens.
package admin

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
)

const (
	home       = "/admin"
	cookieName = "tenthousand_admin"
)

var errClosed = refusal.Error{Kind: refusal.Forbidden, Code: "admin_closed"}

func opensUntil(r *site.Request, token string) (time.Time, error) {
	until, err := r.Office.OpensUntil(r.Context, player.Token(token))
	if err == nil && until.IsZero() {
		err = errClosed
	}
	return until, err
}

// Enter moves a link's token into a cookie, so that it stays out of the address bar. The cookie ends with the browser's session.
func Enter(r *site.Request) error {
	token := r.Params("token")
	if _, err := opensUntil(r, token); err != nil {
		return err
	}
	r.Cookie(&fiber.Cookie{Name: cookieName, Value: token, Path: home, HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode, Secure: r.Encrypted()})
	r.Set(fiber.HeaderCacheControl, "no-store")
	return r.SeeOther(home)
}

// ForOperator adapts a handler that only the holder of the link may reach. It answers in English.
func ForOperator(handler func(r *site.Request, until time.Time) error) func(*site.Request) error {
	return func(r *site.Request) error {
		until, err := opensUntil(r, r.Cookies(cookieName))
		if err != nil {
			return err
		}
		r.SpeakEnglish()
		return handler(r, until)
	}
}

// Leave ends the link, for whoever holds it.
func Leave(r *site.Request, _ time.Time) error {
	if err := r.Office.EndLink(); err != nil {
		return err
	}
	return r.SeeOther("/")
}
