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
	return ask(r, c, clubsview.Invitation{})
}

func (h *Handlers) inviting(r *site.Request) (club.Club, error) {
	return h.Clubs.Inviting(r.Context, site.CleanID[string](r.Params("token")))
}

// ask offers the names that are free, with the one chosen that looks like the visitor's. V holds what was wrong with an answer.
func ask(r *site.Request, c club.Club, v clubsview.Invitation) error {
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	v.Club, v.Link, v.Me = parts.Club{Name: r.Words.ClubName(c.Name), Members: len(c.Members)}, invitationPath(c), r.Player(profile)
	v.Free = freeNames(people)
	if r.Method() == fiber.MethodPost {
		v.Typed, v.Chosen = r.Form.Text("name"), r.Form.Text("member")
		r.Status(fiber.StatusUnprocessableEntity)
	} else {
		v.Typed, v.Chosen = v.Me.Name, likeliest(v.Free, profile.Called().Typed).ID
	}
	return r.Render(v.Page(page(r)))
}

// Join makes the visitor a member, under any name that they typed, and claims any listed name that they chose.
func (h *Handlers) Join(r *site.Request) error {
	c, err := h.inviting(r)
	if err != nil {
		return err
	}
	name, err := site.NewName(r, r.Form)
	if err != nil {
		return ask(r, c, clubsview.Invitation{Problem: r.Say(err)})
	}
	claims := r.Form.Get("member") != ""
	if err := c.CheckClaim(r.Me.ID, memberID(r)); claims && err != nil {
		return ask(r, c, clubsview.Invitation{ChoiceProblem: r.Say(err)})
	}
	err = r.Enrol()
	if err == nil {
		err = h.Clubs.Join(r.Context, c, r.Me.ID)
	}
	if err == nil {
		err = site.Rename(r, h.Tables, name)
	}
	if err == nil && claims {
		err = h.Clubs.Claim(c, r.Me.ID, memberID(r))
	}
	if err != nil {
		return err
	}
	if name != nil && !claims && len(c.Members) > len(c.Players()) { // what they typed may be on the list
		return r.SeeOther(path(c) + "?joined")
	}
	return r.SeeOther(path(c))
}
