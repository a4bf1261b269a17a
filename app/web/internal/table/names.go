package table

import (
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
)

// refusedName has the table's page show a name again as it was typed, with the reason.
type refusedName struct {
	error
	slot *int // of someone at the visitor's device, or nil for their own
}

func (n refusedName) Unwrap() error { return n.error }

// NameSeat names a person at the visitor's device.
func NameSeat(r *site.Request) error {
	slot, err := r.Form.Integer("slot")
	if err != nil {
		return refuseInput(r, err)
	}
	name, err := player.CleanName(r.Form.Get("name"))
	if err != nil {
		return refuseInput(r, refusedName{err, &slot})
	}
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	for seat, p := range g.Players {
		// Saving the name that was offered leaves it to each reader's language.
		if p.Slot == slot && name == r.Name(player.Name{Kind: engine.Local, Number: g.Called[seat].Number}) {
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
	switch name, err := r.Form.NewName(); {
	case err != nil:
		return g, refusedName{error: err}
	case name != nil:
		return g, r.UpdateProfile(player.Change{Name: name})
	}
	return g, nil
}
