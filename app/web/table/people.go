package table

import (
	"errors"
	"slices"
	"strings"

	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// company is a game, and whom the visitor can seat there.
type company struct {
	play.Game
	members  site.Members          // zero unless it is a game of one of the visitor's clubs
	seated   map[int]club.MemberID // by slot
	outsider bool                  // it is some other club's
}

func (h *Handlers) companyAt(r *site.Request) (c company, err error) {
	c.Game, err = h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil || c.Setup.InTournament() {
		return c, err
	}
	kept, _, err := h.Clubs.OfGame(r.Context, c.ID, r.Me.ID)
	if kept.ID == "" {
		return c, err
	}
	c.members, err = site.MembersOf(r, h.Clubs, kept.ID)
	if c.outsider = errors.Is(err, club.ErrNotMember); c.outsider {
		return c, nil
	} else if err != nil {
		return c, err
	}
	c.seated, err = h.Clubs.Seated(r.Context, c.ID)
	return c, err
}

func (c company) inClub() bool { return c.members.ID != "" }

// choices lists the members who can sit at a device, and those of them who have no seat.
func (c company) choices() (all, absent []parts.Option) {
	if !c.inClub() {
		return nil, nil
	}
	all = []parts.Option{}
	for _, m := range c.members.Members {
		own := slices.ContainsFunc(c.Players, func(p engine.Player) bool { return p.Kind == engine.Person && p.Player == m.Player })
		seated := slices.ContainsFunc(c.Players, func(p engine.Player) bool { return c.seated[p.Slot] == m.ID })
		option := parts.NewOption(string(m.ID), c.members.View(m).Name)
		if !own {
			all = append(all, option)
		}
		if !own && !seated {
			absent = append(absent, option)
		}
	}
	return all, absent
}

// person is who is meant by a member that was chosen, or else by a name, which may be blank.
// In a club that is the one member who has it, unless they are said to be a guest.
func (c company) person(r *site.Request, member, typed string, guest bool) (who lobby.Person, err error) {
	if c.outsider {
		return who, club.ErrNotMember
	}
	if member == "" && strings.TrimSpace(typed) != "" {
		who.Name, err = site.CleanName(r, typed)
	}
	switch {
	case err != nil, member == "" && (guest || !c.inClub()):
		return who, err
	case !c.inClub():
		return who, club.ErrNoSuchMember
	}
	if who.Sitter = c.members.Sitter(member, who.Name); who.Member != "" {
		who.Name = ""
	}
	return who, nil
}
