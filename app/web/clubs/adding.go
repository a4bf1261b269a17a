package clubs

import (
	"fmt"
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/namelist"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	clubsview "tenthousand/views/clubs"
)

// AddNames adds people who have no device: a list of "names", or one "name" exactly as it is.
func (h *Handlers) AddNames(r *site.Request, c club.Club) error {
	if r.Form.Has("names") {
		return h.addList(r, c)
	}
	name, err := site.CleanName(r, r.Form.Get("name"))
	if err != nil {
		return notAdded(r, c, "name", err)
	}
	return h.add(r, c, "name", []string{name}, 1)
}

// addList leaves out the members who have devices too, since a group's list has everyone on it.
func (h *Handlers) addList(r *site.Request, c club.Club) error {
	names, problem, err := site.NameList(r, r.Form.Get("names"))
	switch {
	case err != nil:
		return err
	case problem != "":
		return askForNames(r, c, "names", problem)
	case len(names) == 0:
		return notAdded(r, c, "names", refusal.Error{Code: "list_is_empty"})
	}
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	names = namelist.Distinct(names)
	present, listed := map[string]bool{}, len(names)
	for _, m := range c.Members {
		present[namelist.Key(people.Chosen(m))] = true
	}
	return h.add(r, c, "names", slices.DeleteFunc(names, func(name string) bool { return present[namelist.Key(name)] }), listed)
}

func (h *Handlers) add(r *site.Request, c club.Club, field string, names []string, listed int) error {
	added, err := h.Clubs.AddNames(r.Context, c, r.Me.ID, names...)
	if err != nil {
		return notAdded(r, c, field, err)
	}
	return backToMembers(r, c, fmt.Sprintf("?added=%d&known=%d#added", added, listed-added), nil)
}

func notAdded(r *site.Request, c club.Club, field string, err error) error {
	if !refusal.Is(err, refusal.Invalid) {
		return err
	}
	return askForNames(r, c, field, r.Say(err))
}

func askForNames(r *site.Request, c club.Club, field, problem string) error {
	r.Status(fiber.StatusUnprocessableEntity)
	return showMembers(r, c, clubsview.Members{Typed: r.Form.Text(field), Problem: problem})
}
