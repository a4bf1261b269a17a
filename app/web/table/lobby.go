package table

import (
	"cmp"
	"slices"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// Join takes a seat, if there is one for the visitor.
func (h *Handlers) Join(r *site.Request) error {
	var noSeat bool
	g, err := h.withTypedName(r, func(g play.Game) (play.Game, error) {
		noSeat = len(g.SeatsFor(r.Me.ID)) == 0
		if noSeat {
			return g, nil
		}
		if err := r.Enrol(); err != nil {
			return g, err
		}
		return h.Tables.Join(r.Context, g.ID, r.Me.ID)
	})
	if noSeat && err == nil {
		return h.leadTo(r, g)
	}
	return h.answer(r, g, err)
}

// Start begins a game without its empty seats.
func (h *Handlers) Start(r *site.Request) error {
	g, err := h.withTypedName(r, func(g play.Game) (play.Game, error) { return h.Tables.Start(r.Context, g.ID, r.Me.ID) })
	return h.answer(r, g, err)
}

func (h *Handlers) leave(r *site.Request) error {
	version, err := r.Form.Integer("waiting_at")
	if err != nil {
		return h.refuseInput(r, err)
	}
	g, err := h.Games.DoFor(r.Context, r.GameID(), r.Me.ID, play.Move{By: r.Me.ID, Version: version}.Leave())
	declined := slices.ContainsFunc(g.Players, func(p engine.Player) bool { return p.Declined() && p.Player == r.Me.ID })
	closed := g.Setup.Met != "" && g.Status == engine.Over && !g.Begun() && g.Involves(r.Me.ID)
	if (declined || closed) && !r.FromHtmx() && !r.FromProgram() {
		return r.SeeOther("/") // nothing is left to see at a refused seat, a seek or a challenge
	}
	return h.answer(r, g, err)
}

// SetPublic opens a waiting room to anyone, or with public=off closes it again.
func (h *Handlers) SetPublic(r *site.Request) error {
	public, err := r.Form.Either("public", "on", "off")
	if err != nil {
		return h.refuseInput(r, err)
	}
	g, err := h.Tables.SetPublic(r.Context, r.GameID(), r.Me.ID, public == nil || *public)
	return h.answer(r, g, err)
}

// AskForSeat has the rematch hold a seat for a latecomer.
func (h *Handlers) AskForSeat(r *site.Request) error {
	g, err := h.withTypedName(r, func(g play.Game) (play.Game, error) {
		if lobby.CheckRequest(g) == nil {
			if err := r.Enrol(); err != nil {
				return g, err
			}
		}
		return h.Tables.AskForSeat(r.Context, g.ID, r.Me.ID)
	})
	return h.answer(r, g, err)
}

// DropSeatRequest lets a latecomer withdraw, or a player decline them.
func (h *Handlers) DropSeatRequest(r *site.Request) error {
	latecomer := site.CleanID[engine.PlayerID](cmp.Or(r.Form.Get("player"), string(r.Me.ID)))
	g, err := h.Tables.DropRequest(r.Context, r.GameID(), r.Me.ID, latecomer)
	return h.answer(r, g, err)
}
