package table

import (
	"cmp"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Join takes a seat, if there is one for the visitor.
func Join(r *site.Request) error {
	var noSeat bool
	g, err := withTypedName(r, func(g play.Game) (play.Game, error) {
		if noSeat = len(g.SeatsFor(r.Me.ID)) == 0; noSeat {
			return g, nil
		}
		if err := r.Enrol(); err != nil {
			return g, err
		}
		return r.Games.Join(r.Context, g.ID, r.Me.ID)
	})
	if noSeat && err == nil {
		return r.SeeOther(parts.GamePath(g.ID))
	}
	return answer(r, g, err)
}

// Start begins a game without its empty seats.
func Start(r *site.Request) error {
	g, err := withTypedName(r, func(g play.Game) (play.Game, error) { return r.Games.Start(r.Context, g.ID, r.Me.ID) })
	return answer(r, g, err)
}

func leave(r *site.Request) error {
	version, err := r.Form.Integer("waiting_at")
	if err != nil {
		return refuseInput(r, err)
	}
	g, err := r.Games.Leave(r.Context, play.Move{Game: r.GameID(), By: r.Me.ID, Version: version})
	declined := slices.ContainsFunc(g.Players, func(p engine.Player) bool { return p.Declined() && p.Player == r.Me.ID })
	closed := g.Setup.Met != "" && g.Status == engine.Over && !g.Begun() && g.Involves(r.Me.ID)
	if (declined || closed) && !r.FromHtmx() {
		return r.SeeOther("/") // nothing is left to see at a refused seat, a seek or a challenge
	}
	return answer(r, g, err)
}

// SetPublic opens a waiting room to anyone, or with public=off closes it again.
func SetPublic(r *site.Request) error {
	public, err := r.Form.Either("public", "on", "off")
	if err != nil {
		return refuseInput(r, err)
	}
	g, err := r.Games.SetPublic(r.Context, r.GameID(), r.Me.ID, public == nil || *public)
	return answer(r, g, err)
}

// Rematch leads to the next table of a series.
func Rematch(r *site.Request) error {
	next, err := r.Games.Rematch(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return refuse(r, next, err)
	}
	r.AskForOdds(next)
	return r.SeeOther(parts.GamePath(next.ID))
}

// AskForSeat has the rematch hold a seat for a latecomer.
func AskForSeat(r *site.Request) error {
	g, err := withTypedName(r, func(g play.Game) (play.Game, error) {
		if g.CheckRequest() == nil {
			if err := r.Enrol(); err != nil {
				return g, err
			}
		}
		return r.Games.AskForSeat(r.Context, g.ID, r.Me.ID)
	})
	return answer(r, g, err)
}

// DropSeatRequest lets a latecomer withdraw, or a player decline them.
func DropSeatRequest(r *site.Request) error {
	latecomer := site.CleanID[engine.PlayerID](cmp.Or(r.Form.Get("player"), string(r.Me.ID)))
	g, err := r.Games.DropRequest(r.Context, r.GameID(), r.Me.ID, latecomer)
	return answer(r, g, err)
}
