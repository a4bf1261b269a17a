package people

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

// checkSamePlayer refuses the form of a page that was drawn for someone whom this browser no longer is.
func checkSamePlayer(r *site.Request) error {
	if drawnFor := r.Form.Get("player"); drawnFor != "" && drawnFor != string(r.Me.ID) && !r.Me.New {
		return site.ErrAnotherPlayer
	}
	return nil
}

// SignOut ends this browser's cookie, or all the others.
func (h *Handlers) SignOut(r *site.Request) error {
	which := r.Form.Get("devices")
	if which != "this" && which != "others" {
		return refusal.NotAChoice("devices", which, "this", "others")
	}
	if err := cmp.Or(checkSamePlayer(r), r.Spend(r.Rates.SignOuts)); err != nil {
		return err
	}
	switch {
	case r.Me.New: // as after a second tap, or once another device has signed this one out
	case which == "others":
		if err := h.Players.SignOutOthers(r.Me); err != nil {
			return err
		}
		return r.SeeOther(parts.SettingsPath + "?saved=devices#my-devices")
	default:
		if err := h.Players.SignOut(r.Me); err != nil {
			return err
		}
	}
	r.BecomeStranger()
	return r.SeeOther("/goodbye")
}

// AskToDelete warns of what a deletion takes.
func (h *Handlers) AskToDelete(r *site.Request) error { return h.warn(r, "") }

func (h *Handlers) warn(r *site.Request, problem string) error {
	if r.Me.New {
		return r.SeeOther(parts.SettingsPath + "#my-data")
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	open, err := projection.OpenGames(r.Context, h.Store, r.Me.ID)
	if err != nil {
		return err
	}
	clubs, err := h.Clubs.Of(r.Context, r.Me.ID)
	if err != nil {
		return err
	}
	warning := peopleview.Deletion{Me: r.Player(profile), OpenGames: len(open), Problem: problem}
	for _, club := range clubs {
		if club.Owner == r.Me.ID {
			warning.Owned = append(warning.Owned, r.Words.ClubName(club.Name))
		}
	}
	current, err := h.Tournaments.Current(r.Context, r.Me.ID)
	if err != nil {
		return err
	}
	for _, t := range current {
		if t.Organises(r.Me.ID) {
			warning.Running = append(warning.Running, r.Words.TournamentName(t.Name))
		}
	}
	return r.Render(warning.Page(ownPage(r)))
}

// Delete erases the visitor.
func (h *Handlers) Delete(r *site.Request) error {
	if err := checkSamePlayer(r); err != nil {
		return err
	}
	unconfirmed := refusal.Error{Code: "deletion_unconfirmed"}
	switch confirmed := r.Form.Get("confirm") == "on"; {
	case !confirmed && r.Me.New:
		return unconfirmed
	case !confirmed:
		r.Status(fiber.StatusUnprocessableEntity)
		return h.warn(r, r.Say(unconfirmed))
	case !r.Me.New:
		if err := h.Accounts.Delete(r.Context, r.Me.ID); err != nil {
			return err
		}
	default:
		// After a second tap there is nothing left to do. But a browser that was merely signed out has deleted nobody.
		drawnFor := site.CleanID[engine.PlayerID](r.Form.Get("player"))
		profiles, err := h.Players.Profiles(r.Context, []engine.PlayerID{drawnFor})
		if err != nil {
			return err
		}
		if profile, stored := profiles[drawnFor]; stored && !profile.Former {
			return site.ErrSignedOut
		}
	}
	r.BecomeStranger()
	return r.SeeOther("/goodbye?deleted")
}

// Goodbye follows signing out, or a deletion.
func (h *Handlers) Goodbye(r *site.Request) error {
	if !r.Me.New { // an old tab, in a browser that is someone again
		return r.SeeOther("/")
	}
	page := r.Page("")
	page.Private = true
	return r.Render(peopleview.Goodbye(page, r.Form.Has("deleted")))
}

// Privacy says what is stored.
func (h *Handlers) Privacy(r *site.Request) error {
	return r.Render(peopleview.Privacy(r.Page(""), h.Contact, h.PostgreSQL, h.Backups))
}
