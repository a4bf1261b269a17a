package table

import (
	"strings"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
)

// refusedName has the table's page show a name again as it was typed, with the reason.
type refusedName struct {
	error
	slot *int // of someone at the visitor's device, or nil for their own
}

func (n refusedName) Unwrap() error { return n.error }

func fromMenu(r *site.Request) bool { return r.Form.Get("form") == "rename" }

// NameSeat names a person at the visitor's device or, without a slot, the visitor.
func (h *Handlers) NameSeat(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	switch {
	case err != nil:
		return err
	case r.Form.Has("slot"):
		g, err = h.nameLocal(r, g)
		return h.answer(r, g, err)
	}
	name, err := site.OwnName(r, r.Form)
	if err != nil {
		return h.refuse(r, g, refusedName{error: err})
	}
	g, err = h.renamed(r, g, name)
	if err == nil && fromMenu(r) {
		return r.SeeOther(parts.GamePath(g.ID) + "#show-menu") // where the focus was
	}
	return h.answer(r, g, err)
}

// nameLocal says who has a seat at the visitor's device. In a club's game that is a member, or else a guest.
func (h *Handlers) nameLocal(r *site.Request, g play.Game) (play.Game, error) {
	if !g.Involves(r.Me.ID) {
		return g, engine.ErrNotSeated
	}
	slot, err := r.Form.Integer("slot")
	chosen := r.Form.Get("seat_member")
	if sameMember := !r.Form.Has("seat_member") || r.Form.Unchanged("seat_member"); err != nil || sameMember && (chosen != "" || r.Form.Unchanged("name")) {
		return g, err
	}
	name, err := localName(r, g, slot)
	if err != nil {
		return g, refusedName{err, &slot}
	}
	kept, _, err := h.Clubs.OfGame(r.Context, g.ID, r.Me.ID)
	if err != nil {
		return g, err
	}
	if kept.ID == "" {
		return h.Tables.NameSeat(r.Context, g, r.Me.ID, slot, name)
	}
	members, err := site.MembersOf(r, h.Clubs, kept.ID)
	if err != nil {
		return g, err
	}
	var sitter club.Sitter
	if choseGuest := r.Form.Has("seat_member") && chosen == ""; !choseGuest {
		sitter = members.Sitter(chosen, name)
	}
	if sitter.Member != "" {
		name = ""
	}
	g, err = h.Tables.Reseat(r.Context, members.Club, g, r.Me.ID, slot, sitter, name)
	if refusal.Is(err, refusal.Invalid, refusal.Forbidden) {
		err = refusedName{err, &slot}
	}
	return g, err
}

// localName is empty where a member was chosen, or a guest with no name. So is the name that was
// offered, which leaves it to each reader's language.
func localName(r *site.Request, g play.Game, slot int) (string, error) {
	typed := r.Form.Get("name")
	if r.Form.Get("seat_member") != "" || r.Form.Has("seat_member") && strings.TrimSpace(typed) == "" {
		return "", nil
	}
	name, err := site.CleanName(r, typed)
	for seat, p := range g.Players {
		if p.Slot == slot && name == r.Words.Name(engine.Name{Kind: engine.Local, Number: g.Called[seat].Number}) {
			name = ""
		}
	}
	return name, err
}

// withTypedName does a command whose form has the visitor's name in it. Either both are saved or neither is.
func (h *Handlers) withTypedName(r *site.Request, command func(play.Game) (play.Game, error)) (play.Game, error) {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return g, err
	}
	name, err := site.NewName(r, r.Form)
	if err != nil {
		return g, refusedName{error: err}
	}
	g, err = command(g)
	if err != nil {
		return g, err
	}
	return h.renamed(r, g, name)
}

// renamed saves the visitor's new name, if there is one, and returns the game with it.
func (h *Handlers) renamed(r *site.Request, g play.Game, name *string) (play.Game, error) {
	if err := site.Rename(r, h.Tables, name); err != nil || name == nil {
		return g, err
	}
	return h.Games.Load(r.Context, g.ID)
}
