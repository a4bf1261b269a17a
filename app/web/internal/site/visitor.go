package site

import (
	"errors"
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

// errCookieMissing answers a player's open page, which must not be redrawn for a stranger.
var errCookieMissing = Forbidden{engine.Code("cookie_missing")}

// ErrSignedOut answers a page that was drawn for a player whom this browser no longer is.
var ErrSignedOut = Forbidden{engine.Code("signed_out")}

func (r *Request) recognise() (player.Visitor, error) {
	cookie, expected := player.Token(r.Cookies(cookieName)), r.Get(views.ExpectsCookie) != ""
	switch {
	case !cookie.WellFormed() && expected:
		return player.Visitor{}, errCookieMissing
	case !cookie.WellFormed():
		return player.Newcomer(player.NewToken()), nil
	}
	v, err := r.Players.Recognise(r.Context, cookie)
	switch r.signedOut = v.Cookie != cookie; {
	case err != nil:
	case v.New && expected:
		err = ErrSignedOut
	case !v.New:
		r.Players.NoteUse(v, r.Get(fiber.HeaderUserAgent), r.Now())
	}
	return v, err
}

// BecomeStranger gives this browser a cookie that is nobody's yet.
func (r *Request) BecomeStranger() {
	r.Me = player.Newcomer(player.NewToken())
	r.SetCookie()
}

// Enrol stores a new visitor, once their post is known to lead somewhere.
func (r *Request) Enrol() error {
	if !r.Me.New {
		return nil
	}
	if err := r.AdmitDevice(); err != nil {
		return err
	}
	if err := r.Players.EnrolAt(r.Me, r.Get(fiber.HeaderUserAgent), r.Now()); err != nil {
		return err
	}
	r.Me.New = false
	r.SetCookie()
	return nil
}

// renewCookie gives a newcomer a cookie only as they arrive. A request from one
// of our own pages has had its chance: Safari leaves the cookie out at times,
// and a new one would replace the player for good.
func (r *Request) renewCookie() {
	fromOwnPage := r.FromHtmx() || r.Get("Sec-Fetch-Site") == "same-origin" || r.isOwnOrigin(r.Get(fiber.HeaderReferer), r.client)
	if !fromOwnPage || r.Cookies(cookieName) == string(r.Me.Cookie) || !r.Me.New || r.signedOut {
		r.SetCookie()
	}
}

// SetCookie makes this browser the visitor from now on.
func (r *Request) SetCookie() {
	r.Cookie(&fiber.Cookie{
		Name: cookieName, Value: string(r.Me.Cookie), Path: "/", MaxAge: int(cookieLife.Seconds()),
		HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode, Secure: r.secure,
	})
}

// Profile is the visitor's own, which for a newcomer is the defaults.
func (r *Request) Profile() (player.Profile, error) {
	if r.Me.New {
		return player.Profile{ID: r.Me.ID}, nil
	}
	profile, err := r.Players.Profile(r.Context, r.Me.ID)
	if errors.Is(err, player.ErrNoSuchPlayer) {
		err = nil
	}
	return profile, err
}

// UpdateProfile changes the visitor's name or preferences, also on the tables that show them.
func (r *Request) UpdateProfile(change player.Change) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	// Saving the name that was offered leaves it to each reader's language.
	if change.Name != nil && *change.Name == r.Name(player.Profile{ID: r.Me.ID}.Called()) {
		change.Name = new("")
	}
	if err := r.Players.Update(r.Me.ID, change); err != nil {
		return err
	}
	if change.Name != nil || change.Quick != nil || change.Face != nil || change.Colour != nil {
		r.Games.RefreshTablesOf(r.Context, r.Me.ID)
	}
	return nil
}

// OnceKey is the same for a page's form however often it is sent, and no other visitor's. It is empty for a post without one.
func (r *Request) OnceKey() string {
	if once := r.Form.Get("once"); once != "" {
		return string(r.Me.Cookie) + once
	}
	return ""
}
