package clubs

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	clubsview "tenthousand/views/clubs"
)

// Members is the page of a club's people.
func (h *Handlers) Members(r *site.Request, c club.Club) error {
	v := clubsview.Members{Renewed: r.Form.Has("renewed")}
	v.Added, _ = r.Form.Integer("added") // without one there is nothing to report
	v.Known, _ = r.Form.Integer("known")
	return showMembers(r, c, v)
}

func showMembers(r *site.Request, c club.Club, v clubsview.Members) error {
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	v.Club, v.Members, v.Invitation = heading(r, c), people.All(), site.Invitation(r, invitationPath(c))
	return r.Render(v.Page(page(r)))
}

// backToMembers answers a change, at a place on the page.
func backToMembers(r *site.Request, c club.Club, place string, err error) error {
	if err != nil {
		return err
	}
	return r.SeeOther(path(c) + "/members" + place)
}

func memberID(r *site.Request) club.MemberID {
	return site.CleanID[club.MemberID](r.Form.Get("member"))
}

// Rename renames a member who has no device.
func (h *Handlers) Rename(r *site.Request, c club.Club) error {
	if r.Form.Unchanged("name") {
		return backToMembers(r, c, "", nil)
	}
	name, err := site.CleanName(r, r.Form.Get("name"))
	if err == nil {
		err = h.Clubs.Rename(r.Context, c, r.Me.ID, memberID(r), name)
	}
	if member, _ := c.Member(memberID(r)); err != nil && site.Explain(err).Status == fiber.StatusUnprocessableEntity && member.ID != "" && c.MayRename(r.Me.ID, member) {
		r.Status(fiber.StatusUnprocessableEntity)
		return showMembers(r, c, clubsview.Members{Renaming: string(member.ID), Typed: r.Form.Text("name"), Problem: r.Say(err)})
	}
	return backToMembers(r, c, "", h.refreshTables(r, c, err))
}

// refreshTables shows a member's new name at the club's tables that are in use, unless the change failed.
func (h *Handlers) refreshTables(r *site.Request, c club.Club, failure error) error {
	if failure == nil {
		games, _ := h.Clubs.Games(r.Context, c.ID, 0, site.GamesPerPage) // a page that is loaded later reads the store anyway
		h.Tables.RefreshInUse(r.Context, games)
	}
	return failure
}

// Remove takes a member out. Without one named, the visitor leaves.
func (h *Handlers) Remove(r *site.Request, c club.Club) error {
	me, _ := c.MemberFor(r.Me.ID)
	id := memberID(r)
	if r.Form.Get("member") == "" {
		id = me.ID
	}
	err := h.Clubs.Remove(c, r.Me.ID, id)
	if err == nil && id == me.ID {
		return r.SeeOther("/")
	}
	return backToMembers(r, c, "", err)
}

// HandOver makes another member the owner.
func (h *Handlers) HandOver(r *site.Request, c club.Club) error {
	return backToMembers(r, c, "", h.Clubs.HandOver(c, r.Me.ID, memberID(r)))
}

// ReplaceLink ends the club's invitation, and makes another.
func (h *Handlers) ReplaceLink(r *site.Request, c club.Club) error {
	return backToMembers(r, c, "?renewed#invite", h.Clubs.ReplaceLink(c, r.Me.ID))
}

// Close deletes a club.
func (h *Handlers) Close(r *site.Request, c club.Club) error {
	if r.Form.Get("confirm") != "on" {
		return cmp.Or[error](c.CheckOwner(r.Me.ID), refusal.Error{Code: "needs_confirming"})
	}
	if err := h.Clubs.Close(c, r.Me.ID); err != nil {
		return err
	}
	return r.SeeOther("/")
}
