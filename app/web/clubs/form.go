package clubs

import (
	"cmp"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/player"
	"tenthousand/app/web/setup"
	"tenthousand/app/web/site"
	"tenthousand/engine/rules"
	setupview "tenthousand/views/setup"
)

// readClubForm fills in from the club whatever the form leaves out. It returns the name, or the first refusal.
func readClubForm(r *site.Request, c club.Club) (form setupview.ClubForm, name string, err error) {
	if c.ID != "" && !r.Form.Has("rules") {
		r.Form.Set("rules", c.Rules.String())
	}
	if c.ID != "" && (!r.Form.Has("name") || r.Form.Unchanged("name")) {
		r.Form.Set("name", c.Name)
	}
	form = setupview.ClubForm{Club: heading(r, c), Typed: r.Form.Text("name"), Name: c.Name, Was: cmp.Or(r.Form.Text("was_rules"), c.Rules.String())}
	name, badName := player.CleanName(r.Form.Get("name"))
	if profile, err := r.Profile(); err == nil && !profile.MayName() {
		name, badName = c.Name, nil
		if c.ID == "" || strings.TrimSpace(form.Typed) != c.Name { // an owner may still change the rules
			badName = player.ErrNamesLocked
		}
	}
	if badName != nil && r.Method() == fiber.MethodPost {
		form.NameProblem = r.Say(badName)
	}
	form.Rules, err = setup.ReadRules(r, r.Form)
	return form, name, cmp.Or(badName, err)
}

// EditForm shows the owner a club's name and rules.
func (h *Handlers) EditForm(r *site.Request, c club.Club) error {
	if err := c.CheckOwner(r.Me.ID); err != nil {
		return err
	}
	form, _, _ := readClubForm(r, c) // a refusal stands beside its field
	return r.Render(form.Page(page(r)))
}

// Edit renames a club, or changes its rules.
func (h *Handlers) Edit(r *site.Request, c club.Club) error {
	if err := c.CheckOwner(r.Me.ID); err != nil {
		return err
	}
	form, name, err := readClubForm(r, c)
	if err != nil {
		return r.RenderWith(fiber.StatusUnprocessableEntity, form.Page(page(r)))
	}
	if err := h.Clubs.Edit(r.Context, c, r.Me.ID, name, edited(c.Rules, form)); err != nil {
		return err
	}
	return r.SeeOther(path(c))
}

// edited makes, to a club's present rules, the changes that were made in a form. A preset that was picked is taken whole.
func edited(ruleSet rules.Set, form setupview.ClubForm) rules.Set {
	was, err := rules.Parse(form.Was)
	wanted := form.Rules.Rules
	if err != nil || wanted != was && wanted.Preset() != "" {
		return wanted
	}
	for _, field := range rules.All() {
		if field.Get(wanted) != field.Get(was) {
			ruleSet, _ = field.Set(ruleSet, field.Get(wanted)) // which the form has checked
		}
	}
	return ruleSet
}
