package people

import (
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

func linkPath(token player.Token) string { return "/link/" + string(token) }

func (h *Handlers) MakeLink(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	token, err := h.Players.NewLink(r.Me.ID)
	if err != nil {
		return err
	}
	if then := player.Token(r.Form.Get("then")); then.WellFormed() {
		return r.SeeOther(linkPath(token) + "?then=" + string(then))
	}
	return r.SeeOther(linkPath(token))
}

// ShowLink changes nothing: chat apps and browsers fetch links that nobody has opened.
func (h *Handlers) ShowLink(r *site.Request) error {
	token := player.Token(r.Params("token"))
	id, err := h.Players.LinkOwner(r.Context, token)
	if err != nil {
		return err
	}
	page := r.Page(parts.MeSection)
	page.Private = true
	if id != r.Me.ID {
		change, err := h.changeOfPlayer(r, token)
		if err != nil {
			return err
		}
		return r.Render(change.Page(page))
	}
	link := site.Invitation(r, linkPath(token))
	// This link may have been made on the way to following another.
	if change, err := h.changeOfPlayer(r, player.Token(r.Form.Get("then"))); err == nil {
		change.Kept = link
		return r.Render(change.Page(page))
	}
	return r.Render(peopleview.OwnLink(page, link))
}

func (h *Handlers) changeOfPlayer(r *site.Request, token player.Token) (change peopleview.ChangeOfPlayer, err error) {
	id, err := h.Players.LinkOwner(r.Context, token)
	if err != nil {
		return change, err
	}
	names, err := site.Players(r, id, r.Me.ID)
	if err != nil {
		return change, err
	}
	change = peopleview.ChangeOfPlayer{Path: linkPath(token), Owner: names[0].Name, Current: names[1].Name, Stored: !r.Me.New}
	change.Games, err = projection.CountGames(r.Context, h.Store, r.Me.ID)
	return change, err
}

func (h *Handlers) FollowLink(r *site.Request) (err error) {
	if err := r.Spend(r.Rates.Devices); err != nil {
		return err
	}
	if r.Me, err = h.Players.FollowLink(r.Context, player.Token(r.Params("token"))); err != nil {
		return err
	}
	r.SetCookie()
	if err := adoptLanguage(r); err != nil {
		return err
	}
	return r.SeeOther("/me")
}
