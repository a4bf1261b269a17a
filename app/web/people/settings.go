package people

import (
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

// Settings shows the visitor's devices, and all that they can change about themselves.
func (h *Handlers) Settings(r *site.Request) error {
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	return h.showSettings(r, profile, peopleview.Settings{Saved: r.Form.Get("saved")})
}

func (h *Handlers) showSettings(r *site.Request, profile player.Profile, s peopleview.Settings) (err error) {
	s.Player, s.Locked = r.Player(profile), !profile.MayName()
	if s.Devices, err = h.devices(r); err != nil {
		return err
	}
	if s.WayBack, err = h.wayBack(r); err != nil {
		return err
	}
	if s.Blocks, err = h.blocks(r); err != nil {
		return err
	}
	return r.Render(s.Page(ownPage(r)))
}

func (h *Handlers) devices(r *site.Request) (all []peopleview.Device, err error) {
	stored, err := h.Players.Devices(r.Context, r.Me.ID)
	for _, d := range stored {
		device := peopleview.Device{Device: d, This: d.ID == r.Me.Device()}
		if device.This {
			all = append([]peopleview.Device{device}, all...)
		} else {
			all = append(all, device)
		}
	}
	return all, err
}

func (h *Handlers) blocks(r *site.Request) ([]parts.Me, error) {
	ids, err := h.Players.Blocked(r.Context, r.Me.ID)
	if err != nil {
		return nil, err
	}
	return site.Players(r, ids...)
}
