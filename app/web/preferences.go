package web

import (
	"cmp"
	"regexp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/views"
)

// A post may name the game to go back to, and nothing else: never another site.
var gamePath = regexp.MustCompile(`^/games/[a-z0-9]+$`)

func (s *Server) changeProfile(r *request) error {
	var change player.Change
	var badPace, badListed, badTips error
	change.Quick, badPace = r.form.either("pace", "quick", "steady")
	change.Unlisted, badListed = r.form.either("listed", "off", "on")
	change.NoTips, badTips = r.form.either("tips", "off", "on")
	if err := cmp.Or(badPace, badListed, badTips); err != nil {
		return err
	}
	if r.form.has("name") || change == (player.Change{}) {
		name, err := player.CleanName(r.form.get("name"))
		if err != nil {
			return s.refuseName(r, err)
		}
		change.Name = &name
	}
	if err := s.updateProfile(r, change); err != nil {
		return err
	}

	back := r.form.get("back")
	if !gamePath.MatchString(back) {
		back = "/me"
	}
	switch {
	case !fromHtmx(r.Ctx):
		return r.seeOther(back)
	case change.Quick != nil:
		return render(r.Ctx, views.PaceSwitch(*change.Quick, back))
	}
	return render(r.Ctx)
}

func (s *Server) updateProfile(r *request, change player.Change) error {
	if err := s.enrol(r); err != nil {
		return err
	}
	if err := s.Players.Update(r.me.ID, change); err != nil {
		return err
	}
	if change.Name != nil || change.Quick != nil {
		s.Games.RefreshTablesOf(r.ctx, r.me.ID)
	}
	return nil
}

func (s *Server) refuseName(r *request, problem error) error {
	if fromHtmx(r.Ctx) {
		return problem
	}
	profile, err := s.profile(r)
	if err != nil {
		return err
	}
	p := views.Profile{Own: true, TypedName: r.form.text("name"), NameProblem: problem.Error()}
	if back := r.form.get("back"); gamePath.MatchString(back) {
		p.Back = back
	}
	r.Status(fiber.StatusUnprocessableEntity)
	return s.showProfile(r, profile, p)
}
