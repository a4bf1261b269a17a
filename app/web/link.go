package web

import (
	"tenthousand/app/player"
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
	if id == r.me.ID {
		link := page.Origin + linkPath(token)
		return render(r.Ctx, views.OwnLink(page, link, qrCode(link)))
	}
	owner, err := s.Players.Profile(r.ctx, id)
	if err != nil {
		return err
	}
	current, err := s.profile(r)
	if err != nil {
		return err
	}
	return render(r.Ctx, views.FollowLink(page, linkPath(token), owner.Name(), current.Name(), !r.me.New))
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
