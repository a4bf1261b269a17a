package table

import (
	"cmp"
	"slices"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// refusedName has the table's page show the visitor's name again as it was typed, with the reason.
type refusedName struct{ error }

func (n refusedName) Unwrap() error { return n.error }

func fromMenu(r *site.Request) bool { return r.Form.Get("form") == "rename" && !r.FromProgram() }

// NameSeat saves the Players sheet, or names one person at a device or, without a slot, the visitor.
func (h *Handlers) NameSeat(r *site.Request) error {
	switch {
	case fromSheet(r) && hasNewcomer(r.Form): // Enter presses Save, whichever field it is in
		return h.AddSeat(r)
	case fromSheet(r):
		return h.change(r, func(s *sheet) (play.Game, error) { return s.Game, nil })
	case r.Form.Has("slot"):
		return h.change(r, func(s *sheet) (play.Game, error) { return h.nameLocal(r, s) })
	}
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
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

// nameLocal says who has one seat at a device. In a club's game that is a member, or else a guest.
func (h *Handlers) nameLocal(r *site.Request, s *sheet) (play.Game, error) {
	if err := s.CheckNoTournament(r.Me.ID); err != nil {
		return s.Game, err
	}
	if !s.TakesPart(r.Me.ID) {
		return s.Game, engine.ErrNotSeated
	}
	slot, err := r.Form.Integer("slot")
	if err != nil {
		return s.Game, err
	}
	seat := slices.IndexFunc(s.Players, func(p engine.Player) bool { return p.Slot == slot && p.Kind == engine.Local })
	switch f := r.Form; {
	case seat < 0:
		return s.Game, lobby.ErrNotYoursToName
	case !f.Has("seat_member") && !f.Unchanged("name") && (f.Has("name") || !f.Has("face")): // so a blank one is no name
		_, err = player.CleanName(f.Get("name"))
	}
	if err := cmp.Or(err, s.readSeat(r, engine.Seat(seat), r.Form)); err != nil {
		return s.Game, err
	}
	return h.save(r, s.Game, s)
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
