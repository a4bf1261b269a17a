package clubs

import (
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/namelist"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	clubsview "tenthousand/views/clubs"
	"tenthousand/views/parts"
)

// founders is who a new club's form says is in it.
type founders struct {
	clubsview.Founders
	rename *string // the visitor
	others []string
}

// readFounders leaves the founder out of the list, since they are a member anyway.
func readFounders(r *site.Request) (f founders, err error) {
	profile, err := r.Profile()
	if err != nil {
		return f, err
	}
	f.Me, f.List = r.Player(profile), r.Form.Text("names")
	f.Name = parts.Pick(r.Form.Has("your_name"), r.Form.Text("your_name"), f.Me.Name)
	if r.Method() != fiber.MethodPost {
		return f, nil
	}
	own := f.Me.Name
	if f.rename, err = site.YourName(r); err != nil {
		f.NameProblem = r.Say(err)
	} else if f.rename != nil {
		own = *f.rename
	}
	f.others, f.ListProblem, err = site.NameList(r, r.Form.Get("names"))
	f.others = slices.DeleteFunc(namelist.Distinct(f.others), func(name string) bool { return namelist.Key(name) == namelist.Key(own) })
	if full := club.CheckRoom(1, len(f.others)); full != nil {
		f.ListProblem = r.Say(full)
	}
	return f, err
}

func foundingPage(r *site.Request) parts.Page { return parts.WithMoreStyles(page(r)) }

// NewForm asks for a new club's name, its people and its rules.
func (h *Handlers) NewForm(r *site.Request) error {
	form, _, _ := readClubForm(r, club.Club{}) // a refusal stands beside its field
	people, err := readFounders(r)
	if err != nil {
		return err
	}
	return r.Render(people.Within(form.Page(foundingPage(r))))
}

// Create makes a club, with the visitor as its owner. Each step can be taken twice, so a form that is sent again completes it.
func (h *Handlers) Create(r *site.Request) error {
	form, name, refused := readClubForm(r, club.Club{})
	people, err := readFounders(r)
	if err != nil {
		return err
	}
	if refused != nil || people.NameProblem != "" || people.ListProblem != "" {
		return r.RenderWith(fiber.StatusUnprocessableEntity, people.Within(form.Page(foundingPage(r))))
	}
	id, err := h.found(r, name, form.Rules.Rules, people)
	if _, isRefusal := refusal.Of(err); isRefusal && people.List != "" { // the list is worth keeping
		p := foundingPage(r)
		p.Notice = r.Say(err)
		return r.RenderWith(site.Explain(err).Status, people.Within(form.Page(p)))
	}
	if err != nil {
		return err
	}
	return r.SeeOther(parts.Club{ID: string(id)}.Path())
}

func (h *Handlers) found(r *site.Request, name string, ruleSet rules.Set, people founders) (club.ID, error) {
	if err := r.Spend(r.Rates.Clubs); err != nil {
		return "", err
	}
	if err := r.Enrol(); err != nil {
		return "", err
	}
	id, err := h.Clubs.Create(r.Context, r.Me.ID, name, ruleSet, r.OnceKey())
	if err != nil {
		return "", err
	}
	c, err := h.Clubs.Get(r.Context, id, r.Me.ID)
	if err != nil {
		return "", err
	}
	if _, err := h.Clubs.AddNames(r.Context, c, r.Me.ID, people.others...); err != nil {
		return "", err
	}
	return id, site.Rename(r, h.Tables, people.rename)
}
