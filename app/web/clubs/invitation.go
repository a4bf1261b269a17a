package clubs

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/web/site"
	clubsview "tenthousand/views/clubs"
	"tenthousand/views/parts"
)

func invitationPath(c club.Club) string { return "/invitations/" + c.Invitation }

// Invite only asks: a chat's preview of the link must not join.
func (h *Handlers) Invite(r *site.Request) error {
	c, err := h.inviting(r)
	if err != nil {
		return err
	}
	if _, member := c.MemberFor(r.Me.ID); member {
		return r.SeeOther(path(c))
	}
	return ask(r, c, nil)
}

func (h *Handlers) inviting(r *site.Request) (club.Club, error) {
	return h.Clubs.Inviting(r.Context, site.CleanID[string](r.Params("token")))
}

func ask(r *site.Request, c club.Club, badName error) error {
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	v := clubsview.Invitation{Club: parts.Club{Name: r.Words.ClubName(c.Name), Members: len(c.Members)}, Link: invitationPath(c), Me: r.Player(profile)}
	v.Typed = v.Me.Name
	if badName != nil {
		v.Typed, v.Problem = r.Form.Text("name"), r.Say(badName)
		r.Status(fiber.StatusUnprocessableEntity)
	}
	return r.Render(v.Page(page(r)))
}

// Join makes the visitor a member, under any name that they typed.
func (h *Handlers) Join(r *site.Request) error {
	c, err := h.inviting(r)
	if err != nil {
		return err
	}
	name, err := site.NewName(r, r.Form)
	if err != nil {
		return ask(r, c, err)
	}
	err = r.Enrol()
	if err == nil {
		err = h.Clubs.Join(r.Context, c, r.Me.ID)
	}
	if err == nil {
		err = site.Rename(r, h.Tables, name)
	}
	if err != nil {
		return err
	}
	return r.SeeOther(path(c))
}
