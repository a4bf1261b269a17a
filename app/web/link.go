package web

import (
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

func linkPath(token player.Token) string { return "/link/" + string(token) }

func (s *Server) makeLink(r *request) error {
	if err := s.enrol(r); err != nil {
		return err
	}
	token, err := s.Players.NewLink(r.me.ID)
	if err != nil {
		return err
	}
	if then := player.Token(r.form.get("then")); then.WellFormed() {
		return r.seeOther(linkPath(token) + "?then=" + string(then))
	}
	return r.seeOther(linkPath(token))
}

// showLink changes nothing: chat apps and browsers fetch links that nobody has opened.
func (s *Server) showLink(r *request) error {
	token := player.Token(r.Params("token"))
	id, err := s.Players.LinkOwner(r.ctx, token)
	if err != nil {
		return err
	}
	page := s.page(r, "A private link", views.MeSection)
	page.Private = true
	if id != r.me.ID {
		change, err := s.changeOfPlayer(r, token)
		if err != nil {
			return err
		}
		return render(r.Ctx, change.Page(page))
	}
	link := page.Origin + linkPath(token)
	// This link may have been made on the way to following another.
	if change, err := s.changeOfPlayer(r, player.Token(r.form.get("then"))); err == nil {
		change.Kept = views.Invitation{URL: link, QR: qrCode(link)}
		return render(r.Ctx, change.Page(page))
	}
	return render(r.Ctx, views.OwnLink(page, link, qrCode(link)))
}

func (s *Server) changeOfPlayer(r *request, token player.Token) (change views.ChangeOfPlayer, err error) {
	id, err := s.Players.LinkOwner(r.ctx, token)
	if err != nil {
		return change, err
	}
	names, err := s.Players.Profiles(r.ctx, []engine.PlayerID{id, r.me.ID})
	if err != nil {
		return change, err
	}
	change = views.ChangeOfPlayer{Path: linkPath(token), Owner: names.Name(id), Current: names.Name(r.me.ID), Stored: !r.me.New}
	change.Games, err = projection.CountGames(r.ctx, s.Store, r.me.ID)
	return change, err
}

func (s *Server) followLink(r *request) (err error) {
	if err := s.limits.players.spend(r); err != nil {
		return err
	}
	if r.me, err = s.Players.FollowLink(r.ctx, player.Token(r.Params("token"))); err != nil {
		return err
	}
	r.setCookie()
	return r.seeOther("/me")
}
