package web

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/events/projection"
	"tenthousand/views"
)

// newGame shows the form as the query fills it in or, where that has no rules, as it was last used.
func (s *Server) newGame(r *request) error {
	f := r.form
	if !f.has("rules") {
		profile, err := s.profile(r)
		if err != nil {
			return err
		}
		f = parseForm(cmp.Or(profile.LastTable, "seat=me&seat=medium"))
		if r.form.has("seat") && readNewTable(f, r.me.ID).people() < 2 {
			f.args.Del("seat")
			f.args.Del("coach")
			for _, seat := range r.form.all("seat") {
				f.args.Add("seat", seat)
			}
		}
	}
	t := readNewTable(f, r.me.ID)
	if !f.has("seat") {
		t.SeatsProblem = ""
	}
	return render(r.Ctx, t.Page(s.page(r, "A new game", views.PlaySection)))
}

func (s *Server) createGame(r *request) error {
	t := readNewTable(r.form, r.me.ID)
	if t.problem != nil {
		if fromHtmx(r.Ctx) {
			return t.problem
		}
		page := s.page(r, "A new game", views.PlaySection)
		page.Notice = t.problem.Error()
		return render(r.Status(fiber.StatusUnprocessableEntity), t.Page(page))
	}
	if err := s.admitGame(r, t.people()); err != nil {
		return err
	}
	if err := s.enrol(r); err != nil {
		return err
	}
	profile, err := s.profile(r)
	if err != nil {
		return err
	}
	if profile.Unlisted && t.people() == 1 {
		t.setup.Listed = false
	}
	if last := t.encoded(); r.form.get("remember") != "off" && last != profile.LastTable {
		if err := s.Players.Update(r.me.ID, player.Change{LastTable: &last}); err != nil {
			return err
		}
	}
	g, err := s.Games.Create(r.ctx, t.setup, t.names)
	if err != nil {
		return err
	}
	return r.seeOther(views.GamePath(g.ID))
}

// admitGame applies the limits on new games. Computers alone play on with nobody asking, so their games are counted.
func (s *Server) admitGame(r *request, people int) error {
	if err := s.limits.games.spend(r); err != nil || people > 0 || s.limits.unattendedGames == 0 {
		return err
	}
	playing, err := projection.Unattended(r.ctx, s.Store)
	if err == nil && playing >= s.limits.unattendedGames {
		return tooFast("games of computers alone")
	}
	return err
}
