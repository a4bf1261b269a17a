package setup

import (
	"cmp"
	"errors"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/deal"
	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	setupview "tenthousand/views/setup"
)

// Form asks who is playing. Given that, or any field of a game, it shows the rest of the form.
// With show=who it asks again, and the answer keeps those fields' rules.
func (h *Handlers) Form(r *site.Request) error {
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	page, question := r.Page(parts.PlaySection), setupview.Question{Me: r.Player(profile)}
	if fields, asked := h.filledIn(r, profile); asked {
		t := h.readNewTable(r, profile, fields)
		if t.closed != nil {
			return t.closed
		}
		t.offerOwnRules(r)
		if r.Form.Get("show") != "who" {
			return r.Render(t.Page(page))
		}
		question.From = &t.NewGame
	}
	if profile.LastTable != "" {
		question.Last = new(h.readNewTable(r, profile, site.ParseForm(profile.LastTable)).NewGame)
		if question.Last.Saved, err = r.RuleSets(); err != nil {
			return err
		}
	}
	return r.Render(question.Page(page))
}

// usualTables are the fields with which each kind of table begins.
var usualTables = map[setupview.TableKind]string{
	setupview.WithComputer: "seat=me&seat=medium",
	setupview.WithFriends:  "seat=me&seat=open",
	setupview.AtDevice:     "seat=me&seat=local",
	setupview.Alone:        "seat=me",
	setupview.WithRealDice: "seat=me&seat=local&dice=pad",
}

// filledIn completes a query from the player's last table: its rules always,
// and the rest if the kind of table is the same. A query with rules and no kind is complete but for its seats.
func (h *Handlers) filledIn(r *site.Request, profile player.Profile) (f site.Form, asked bool) {
	query := r.Form
	if query.Has("rules") && !query.Has("with") || query.Has("seat") || query.Has("club") {
		f = query
		if !f.Has("seat") {
			f.Set("seat", "me", "medium")
		}
		if !f.Has("rules") && !f.Has("club") {
			f.Set("rules", h.readNewTable(r, profile, site.ParseForm(profile.LastTable)).Rules.String())
		}
		return f, true
	}
	f = site.ParseForm(cmp.Or(profile.LastTable, usualTables[setupview.WithComputer]))
	last, with := h.readNewTable(r, profile, f), setupview.TableKind(query.Get("with"))
	if usual, known := usualTables[with]; known && with != last.Kind() {
		f = site.ParseForm(usual)
		f.Set("rules", last.Rules.String())
		if profile.LastGathering != "" && with.InOneRoom() {
			// The same people are likely to be here again, whatever has been played since.
			gathering := site.ParseForm(profile.LastGathering)
			most := engine.DiceKind(f.Get("dice")).MaxSeats()
			for _, name := range []string{"seat", "seat_name", "rules"} {
				values := gathering.All(name)
				f.Set(name, values[:min(len(values), most)]...)
			}
		}
	}
	names := []string{"with", "show", "rules", "name", "dice", "clock", "listed", "public", "coach"}
	for _, rule := range rules.All() {
		names = append(names, rule.Name)
	}
	for _, name := range names {
		if query.Has(name) {
			f.Set(name, query.Get(name))
			asked = true
		}
	}
	if with == setupview.Alone {
		giveTurns(f)
	}
	return f, asked
}

// giveTurns turns a form's race into ten turns, since nobody races alone.
func giveTurns(f site.Form) {
	if ruleSet, err := rules.Parse(f.Get("rules")); err == nil && ruleSet.Races() {
		ruleSet.Turns, ruleSet.Exact = rules.TenTurns().Turns, false
		f.Set("rules", ruleSet.String())
	}
}

func (h *Handlers) Create(r *site.Request) error {
	host, err := r.Profile()
	if err != nil {
		return err
	}
	t := h.readNewTable(r, host, r.Form)
	if t.closed != nil {
		return t.closed
	}
	if t.problem != nil {
		if r.FromHtmx() || r.FromProgram() || errors.Is(t.problem, site.ErrAnotherPlayer) {
			return t.problem
		}
		page := r.Page(parts.PlaySection)
		page.Notice = r.Say(t.problem)
		t.offerOwnRules(r)
		return r.RenderWith(fiber.StatusUnprocessableEntity, t.Page(page))
	}
	if r.FromProgram() {
		t.setup.Listed = t.Listed // which is to say, only if it asks
	}
	table := lobby.NewTable{Setup: t.setup, Names: t.names, Public: t.Public, Key: r.OnceKey(), Admitted: r.Enrol}
	var g play.Game
	switch {
	case t.Kind() == setupview.Alone && r.Form.Get("deal") == "on" && !t.Coach:
		g, err = h.Deals.Begin(r.Context, deal.Wanted{By: r.Me.ID, Rules: t.setup.Rules, Key: table.Key, Admitted: table.Admitted})
	case t.club.ID == "":
		g, err = h.Tables.Create(r.Context, table)
	default:
		g, err = h.Tables.CreateInClub(r.Context, t.club.Club, table, t.sitters)
	}
	if err == nil {
		err = h.remember(r, host, t)
	}
	if err != nil {
		return err
	}
	site.AskForOdds(r, h.Odds, g)
	if r.FromProgram() {
		return h.Programs.Answer(r, g)
	}
	return r.SeeOther(parts.GamePath(g.ID))
}

// remember stores any new name of the host's, and their choice of table for next time.
func (h *Handlers) remember(r *site.Request, host player.Profile, t newTable) error {
	if err := site.Rename(r, h.Tables, t.newName); err != nil {
		return err
	}
	last := t.encoded()
	if r.Form.Get("remember") == "off" || t.club.ID != "" || last == host.LastTable {
		return nil
	}
	change := player.Change{LastTable: &last, Typed: strings.Join(t.names, "") != ""}
	if t.Kind().InOneRoom() {
		change.LastGathering = &last
	}
	return h.Players.Update(r.Me.ID, change)
}
