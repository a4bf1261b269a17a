package people

import (
	"cmp"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/views/words"
)

// chosenLanguage is empty where the field is left out.
func chosenLanguage(f site.Form) (words.Language, error) {
	language, found := words.Find(f.Get("language"))
	if found || !f.Has("language") {
		return language, nil
	}
	var offered []string
	for _, language := range words.Offered() {
		offered = append(offered, string(language))
	}
	return "", refusal.NotAChoice("language", f.Get("language"), offered...)
}

// switchLanguage leads back to the page. It is no reason to store a newcomer, whose cookie has the choice.
func (h *Handlers) switchLanguage(r *site.Request, language words.Language) error {
	if !r.Me.New {
		if err := site.UpdateProfile(r, h.Tables, player.Change{Language: new(string(language))}); err != nil {
			return err
		}
	}
	return r.SeeOther(site.OwnAddress(cmp.Or(r.Form.Get("back"), "/me")))
}

// adoptLanguage gives a device that has just been linked its player's choice.
func adoptLanguage(r *site.Request) error {
	profile, err := r.Profile()
	if language, found := words.Find(profile.Language); found {
		r.RememberLanguage(language)
	}
	return err
}
