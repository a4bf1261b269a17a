package people

import (
	"cmp"
	"regexp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/views"
)

// A post may name the game to go back to, and nothing else: never another site.
var gamePath = regexp.MustCompile(`^/games/[a-z0-9]+$`)

func ChangeProfile(r *site.Request) error {
	var change player.Change
	var badPace, badListed, badTips error
	change.Quick, badPace = r.Form.Either("pace", "quick", "steady")
	change.Unlisted, badListed = r.Form.Either("listed", "off", "on")
	change.NoTips, badTips = r.Form.Either("tips", "off", "on")
	if err := cmp.Or(badPace, badListed, badTips); err != nil {
		return err
	}
	if r.Form.Has("name") || change == (player.Change{}) {
		name, err := player.CleanName(r.Form.Get("name"))
		if err != nil {
			return refuseName(r, err)
		}
		change.Name = &name
	}
	if err := r.UpdateProfile(change); err != nil {
		return err
	}

	back := r.Form.Get("back")
	if !gamePath.MatchString(back) {
		back = "/me"
	}
	switch {
	case !r.FromHtmx():
		return r.SeeOther(back)
	case change.Quick != nil:
		return r.Render(views.PaceSwitch(*change.Quick, back))
	}
	return r.Render()
}

func refuseName(r *site.Request, problem error) error {
	if r.FromHtmx() {
		return problem
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	p := views.Profile{Own: true, TypedName: r.Form.Text("name"), NameProblem: r.Say(problem)}
	if back := r.Form.Get("back"); gamePath.MatchString(back) {
		p.Back = back
	}
	r.Status(fiber.StatusUnprocessableEntity)
	return showProfile(r, profile, p)
}
