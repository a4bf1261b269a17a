package people

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/events/store"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

// onward tells the page's script where to go.
type onward struct {
	Next string `json:"next"`
}

func (h *Handlers) wayBack(r *site.Request) (b peopleview.WayBack, err error) {
	if party, err := r.Party(); err == nil {
		b.Origin, b.Site = party.Origin(), party.Site()
	}
	if b.Passkeys, err = h.Passkeys.Of(r.Context, r.Me.ID); err != nil {
		return b, err
	}
	b.Link, err = h.Players.LinkMark(r.Context, r.Me.ID)
	return b, err
}

// BeginPasskey answers with what the browser makes a passkey from.
func (h *Handlers) BeginPasskey(r *site.Request) error {
	party, err := r.Party()
	if err := cmp.Or(err, r.Spend(r.Rates.Passkeys)); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	options, err := h.Passkeys.BeginSaving(r.Context, party, r.Me, r.Player(profile).Name)
	if err != nil {
		return err
	}
	return site.SendJSON(r, options)
}

// SavePasskey stores the one that it has made.
func (h *Handlers) SavePasskey(r *site.Request) error {
	party, err := r.Party()
	if err != nil {
		return err
	}
	if err := h.Passkeys.Save(r.Context, party, r.Me, []byte(r.Form.Get("credential")), r.Get(fiber.HeaderUserAgent)); err != nil {
		return err
	}
	return site.SendJSON(r, onward{parts.SettingsPath + "?saved=passkey"}) // with a fragment, the page might not load again
}

// RemovePasskey ends one of the visitor's. After a second tap there is nothing left to do.
func (h *Handlers) RemovePasskey(r *site.Request) error {
	if err := r.CheckSignedIn(); err != nil {
		return err
	}
	if err := h.Passkeys.Remove(r.Me.ID, site.CleanID[string](r.Params("id"))); err != nil {
		return err
	}
	return r.SeeOther(parts.SettingsPath + "?saved=passkey_removed#way-back")
}

// AskForPasskey answers with what the browser signs in with.
func (h *Handlers) AskForPasskey(r *site.Request) error {
	party, err := r.Party()
	if err := cmp.Or(err, r.Spend(r.Rates.Passkeys)); err != nil {
		return err
	}
	if r.Me.New { // the challenge is tied to a cookie, which this browser may lack, or have had ended
		r.BecomeStranger()
	}
	options, err := h.Passkeys.BeginSignIn(party, r.Me)
	if err != nil {
		return err
	}
	return site.SendJSON(r, options)
}

// UsePasskey makes a browser with nothing to lose the passkey's player. Any other is led by a ticket to the question that a code asks.
func (h *Handlers) UsePasskey(r *site.Request) error {
	party, err := r.Party()
	if err != nil {
		return err
	}
	played, playedErr := h.hasPlayed(r)
	profile, profileErr := r.Profile()
	if err := cmp.Or(playedErr, profileErr); err != nil {
		return err
	}
	next := cmp.Or(backOf(r), "/me")
	admit := func(owner engine.PlayerID, guards ...store.Statement) error {
		switch {
		case owner == r.Me.ID:
			return h.Store.Write(append(player.Present(owner), guards...)...)
		case !played && profile.Chosen == "":
			return h.enter(r, owner, guards)
		}
		ticket, err := h.Players.NewTicket(owner, r.Now(), guards...)
		next = parts.WithBack(linkPath(ticket), backOf(r))
		return err
	}
	if err := h.Passkeys.SignIn(r.Context, party, r.Me, []byte(r.Form.Get("credential")), admit); err != nil {
		return err
	}
	return site.SendJSON(r, onward{next})
}

func (h *Handlers) enter(r *site.Request, owner engine.PlayerID, guards []store.Statement) error {
	if err := r.Spend(r.Rates.Devices); err != nil {
		return err
	}
	me, err := h.Players.Admit(r.Context, owner, guards...)
	if err != nil {
		return err
	}
	return become(r, me)
}
