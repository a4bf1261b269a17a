// Package setup answers for the form that makes a new table.
package setup

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/views"
)

// Form shows the form as the query fills it in or, where that has no rules, as it was last used.
func Form(r *site.Request) error {
	f := r.Form
	if !f.Has("rules") {
		profile, err := r.Profile()
		if err != nil {
			return err
		}
		f = site.ParseForm(cmp.Or(profile.LastTable, "seat=me&seat=medium"))
		if r.Form.Has("seat") && !readNewTable(r, f).amongPeople() {
			f.Set("seat", r.Form.All("seat")...)
			f.Set("coach")
		}
	}
	t := readNewTable(r, f)
	if !f.Has("seat") {
		t.SeatsProblem = ""
	}
	return r.Render(t.Page(r.Page(views.PlaySection)))
}

func Create(r *site.Request) error {
	t := readNewTable(r, r.Form)
	if t.problem != nil {
		if r.FromHtmx() {
			return t.problem
		}
		page := r.Page(views.PlaySection)
		page.Notice = r.Say(t.problem)
		return r.RenderWith(fiber.StatusUnprocessableEntity, t.Page(page))
	}
	table := play.NewTable{Setup: t.setup, Admitted: func() error { return remember(r, t) }}
	for _, name := range t.names {
		table.Names = append(table.Names, player.Name{Typed: name})
	}
	// A page's form has a key of its own, so that a second tap finds the game of the first.
	if once := r.Form.Get("once"); once != "" {
		table.Key = string(r.Me.Cookie) + once
	}
	g, err := r.Games.Open(r.Context, table)
	if err != nil {
		return err
	}
	r.AskForOdds(g)
	return r.SeeOther(views.GamePath(g.ID))
}

// remember stores the host, and their choice of table for next time.
func remember(r *site.Request, t newTable) error {
	host, err := r.Profile()
	if err == nil {
		err = r.Enrol()
	}
	if err != nil {
		return err
	}
	if last := t.encoded(); r.Form.Get("remember") != "off" && last != host.LastTable {
		return r.Players.Update(r.Me.ID, player.Change{LastTable: &last})
	}
	return nil
}
