package people

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/views"
)

// A post may name the game to go back to, and nothing else: never another site.
var gamePath = regexp.MustCompile(`^/games/[a-z0-9]+$`)

func ChangeProfile(r *site.Request) error {
	var change player.Change
	var badPace, badListed, badTips, badFace, badColour, badReactions error
	change.Quick, badPace = r.Form.Either("pace", "quick", "steady")
	change.Unlisted, badListed = r.Form.Either("listed", "off", "on")
	change.NoTips, badTips = r.Form.Either("tips", "off", "on")
	change.Muted, badReactions = r.Form.Either("reactions", "off", "on")
	change.Face, badFace = numbered(r.Form, "face", player.Faces)
	change.Colour, badColour = numbered(r.Form, "colour", player.Colours)
	language, badLanguage := chosenLanguage(r.Form)
	if err := cmp.Or(badPace, badListed, badTips, badFace, badColour, badReactions, badLanguage); err != nil {
		return err
	}
	if language != "" {
		r.RememberLanguage(language)
		if change == (player.Change{}) && !r.Form.Has("name") {
			return switchLanguage(r, language)
		}
		change.Language = new(string(language))
	}
	// A page leaves its field empty for the name that was made for the player.
	if r.Form.Has("shown_name") && strings.TrimSpace(r.Form.Get("name")) == "" {
		change.Name = new("")
	} else if r.Form.Has("name") || change == (player.Change{}) {
		name, err := r.CleanName(r.Form.Get("name"))
		if engine.IsRefusal(err) {
			return refuseName(r, change, err)
		} else if err != nil {
			return err
		}
		change.Name = &name
	}
	if err := r.UpdateProfile(change); err != nil {
		return err
	}

	back := r.Form.Get("back")
	if !gamePath.MatchString(back) {
		back = "/me"
		if form := r.Form.Get("saved"); slices.Contains(views.SavedForms, form) {
			back += "?saved=" + form + "#my-" + form
		}
	}
	switch {
	case !r.FromHtmx():
		return r.SeeOther(back)
	case change.Quick != nil:
		return r.Render(views.PaceSwitch(*change.Quick, back))
	case change.Muted != nil:
		return r.Render(views.ReactionsSwitch(*change.Muted, back))
	}
	return r.Render()
}

// numbered reads a choice from 1 to most. It is nil where the field is left out.
func numbered(f site.Form, field string, most int) (*int, error) {
	if f.Get(field) == "" {
		return nil, nil
	}
	n, err := f.Integer(field)
	if err != nil || n < 1 || n > most {
		return nil, engine.Explanation{Code: "not_in_range", Field: field, Typed: f.Get(field), Least: 1, Most: most}
	}
	return &n, nil
}

// refuseName shows the page again, with the face and colour that were picked beside the name.
func refuseName(r *site.Request, picked player.Change, problem error) error {
	if r.FromHtmx() {
		return problem
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	if picked.Face != nil && picked.Colour != nil {
		profile.Face, profile.Colour = *picked.Face, *picked.Colour
	}
	p := views.Profile{Own: true, TypedName: r.Form.Text("name"), NameProblem: r.Say(problem)}
	if back := r.Form.Get("back"); gamePath.MatchString(back) {
		p.Back = back
	}
	r.Status(fiber.StatusUnprocessableEntity)
	return showProfile(r, profile, p)
}
