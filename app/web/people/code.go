package people

import (
	"slices"
	"strings"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	peopleview "tenthousand/views/people"
)

// MakeCode leads to a new code for another device.
func (h *Handlers) MakeCode(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	code, err := h.Players.NewCode(r.Context, r.Me, r.Now())
	if err != nil {
		return err
	}
	return r.SeeOther(linkPath(code))
}

// WatchCode answers a code's page, which asks what has become of it. However late it asks, that is not counted as a guess.
func (h *Handlers) WatchCode(r *site.Request) error {
	return h.showCode(r, player.Token(r.Params("code")))
}

func (h *Handlers) showCode(r *site.Request, code player.Token) error {
	own, err := h.Players.OwnCode(r.Context, r.Me, code, r.Now())
	if err != nil {
		return err
	}
	if own.UsedBy == r.Me.Device() { // which has gone back a page after getting in
		return leadOn(r)
	}
	v := peopleview.OwnCode{Code: string(code), Left: own.Left, Used: own.UsedBy != ""}
	if own.Left > 0 {
		_, v.Host, _ = strings.Cut(r.Origin(), "://")
		v.Link = site.Invitation(r, linkPath(own.Scanned))
	}
	if v.Used {
		devices, err := h.Players.Devices(r.Context, r.Me.ID)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(devices, func(d player.Device) bool { return d.ID == own.UsedBy }); i >= 0 {
			v.By = &peopleview.Device{Device: devices[i]}
		}
	}
	if r.FromHtmx() {
		return r.Render(v.News())
	}
	return r.Render(v.Page(ownPage(r)))
}
