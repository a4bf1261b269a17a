package web

import (
	"cmp"
	"crypto/rand"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/player"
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
	profile, err := s.profile(r)
	if err != nil {
		return err
	}
	if profile.Unlisted && t.people() == 1 {
		t.setup.Listed = false
	}
	// A page's form has a key of its own, so that a second tap finds the game of the first.
	key := string(r.me.Cookie) + cmp.Or(r.form.get("once"), rand.Text())
	g, err := s.begin(r, t.people(), func(admit func() error) (play.Game, error) {
		return s.Games.CreateOnce(r.ctx, key, t.setup, t.names, func() error {
			if err := admit(); err != nil {
				return err
			}
			return s.remember(r, t, profile)
		})
	})
	if err != nil {
		return err
	}
	s.askForOdds(r, g)
	return r.seeOther(views.GamePath(g.ID))
}

// remember stores the host, and their choice of table for next time.
func (s *Server) remember(r *request, t newTable, host player.Profile) error {
	if err := s.enrol(r); err != nil {
		return err
	}
	if last := t.encoded(); r.form.get("remember") != "off" && last != host.LastTable {
		return s.Players.Update(r.me.ID, player.Change{LastTable: &last})
	}
	return nil
}
