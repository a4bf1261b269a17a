package people

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
	tableview "tenthousand/views/table"
)

// A post may name the game to go back to, and nothing else: never another site.
var gamePath = regexp.MustCompile(`^/games/[a-z0-9]+$`)

func (h *Handlers) ChangeProfile(r *site.Request) error {
	settings := []string{"pace", "listed", "tips", "reactions", "face", "colour"}
	hasSettings := slices.ContainsFunc(settings, func(name string) bool { return r.Form.Get(name) != "" })
	r.Form.DropUnchanged(settings...)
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
	if language != "" && !hasSettings && !r.Form.Has("name") {
		r.RememberLanguage(language)
		return h.switchLanguage(r, language)
	}
	err := r.CheckOwnForm()
	if err != nil {
		return err
	}
	if r.Form.Has("name") || !hasSettings {
		change.Name, err = site.OwnName(r, r.Form)
		if refusal.Is(err, refusal.Invalid, refusal.Forbidden) {
			return h.refuseName(r, change, err)
		} else if err != nil {
			return err
		}
	}
	if language != "" {
		r.RememberLanguage(language)
		change.Language = new(string(language))
	}
	if err := site.UpdateProfile(r, h.Tables, change); err != nil {
		return err
	}
	back := r.Form.Get("back")
	if !gamePath.MatchString(back) {
		back = "/me"
		if r.Form.Has("saved") {
			back = parts.SettingsPath + "?saved=look#my-look"
		}
	}
	switch {
	case !r.FromHtmx():
		return r.SeeOther(back)
	case change.Quick != nil:
		return r.Render(tableview.PaceSwitch(*change.Quick, back))
	case change.Muted != nil:
		return r.Render(tableview.ReactionsSwitch(*change.Muted, back))
	case r.Form.Has("shown_name"): // a field that saves itself, and stays on its page
		return r.Render(parts.ShownName("name", r.Form.Text("name")))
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
		return nil, refusal.Error{Code: "not_in_range", Field: field, Typed: f.Get(field), Least: 1, Most: most}
	}
	return &n, nil
}

// refuseName shows the page again, with all that was picked beside the name.
func (h *Handlers) refuseName(r *site.Request, picked player.Change, problem error) error {
	if r.FromHtmx() {
		return problem
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	wanted := profile
	wanted.Face, wanted.Colour = *cmp.Or(picked.Face, &profile.Face), *cmp.Or(picked.Colour, &profile.Colour)
	wanted.Quick, wanted.Unlisted = *cmp.Or(picked.Quick, &profile.Quick), *cmp.Or(picked.Unlisted, &profile.Unlisted)
	wanted.NoTips, wanted.Muted = *cmp.Or(picked.NoTips, &profile.NoTips), *cmp.Or(picked.Muted, &profile.Muted)
	s := peopleview.Settings{Picked: new(r.Player(wanted)), TypedName: r.Form.Text("name"), NameProblem: r.Say(problem)}
	if back := r.Form.Get("back"); gamePath.MatchString(back) {
		s.Back = back
	}
	r.Status(fiber.StatusUnprocessableEntity)
	return h.showSettings(r, profile, s)
}
