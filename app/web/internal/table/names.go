package table

import (
	"strings"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/views"
)

// refusedName has the table's page show a name again as it was typed, with the reason.
type refusedName struct {
	error
	slot *int // of someone at the visitor's device, or nil for their own
}

func (n refusedName) Unwrap() error { return n.error }

func fromMenu(r *site.Request) bool { return r.Form.Get("form") == "rename" }

// rename saves the visitor's own name, without taking them from the table if it is refused.
func rename(r *site.Request) error {
	g, err := showWithTypedName(r)
	if err == nil && strings.TrimSpace(r.Form.Get("name")) == "" {
		err = r.UpdateProfile(player.Change{Name: new("")})
	}
	if err == nil && fromMenu(r) {
		return r.SeeOther(views.GamePath(g.ID) + "#show-menu") // where the focus was
	}
	return answer(r, g, err)
}

// NameSeat names a person at the visitor's device or, from the page's own field, the visitor.
func NameSeat(r *site.Request) error {
	if r.Form.Has("shown_name") && !r.Form.Has("slot") {
		return rename(r)
	}
	slot, err := r.Form.Integer("slot")
	if err != nil {
		return refuseInput(r, err)
	}
	name, err := r.CleanName(r.Form.Get("name"))
	if err != nil {
		return refuseInput(r, refusedName{err, &slot})
	}
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	for seat, p := range g.Players {
		// Saving the name that was offered leaves it to each reader's language.
		if p.Slot == slot && name == r.Name(player.Name{Kind: engine.Local, Player: g.Called[seat].Player, Number: g.Called[seat].Number}) {
			name = ""
		}
	}
	g, err = r.Games.NameSeat(r.Context, g.ID, r.Me.ID, slot, name)
	return answer(r, g, err)
}

// showWithTypedName returns the game, and saves a name that was typed on its page and sent by another button than Save.
func showWithTypedName(r *site.Request) (play.Game, error) {
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return g, err
	}
	switch name, err := r.NewName(r.Form); {
	case err != nil:
		return g, refusedName{error: err}
	case name != nil:
		return g, r.UpdateProfile(player.Change{Name: name})
	}
	return g, nil
}
