package web

import (
	"encoding/json"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/views"
)

func (s *Server) game(r *request) error {
	g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
	if err != nil {
		return err
	}
	if r.spectating() {
		return s.showTable(r, g, s.table(r.ctx, g, ""), "")
	}
	s.askForOdds(r, g)
	return s.showTable(r, g, s.table(r.ctx, g, r.me.ID), "")
}

// spectating is true for a table that is shown the same to everyone, as on /watch.
func (r *request) spectating() bool { return r.form.get("as") == "spectator" }

// gamePage is a page about one game, from which Rules leads to that game's own.
func (s *Server) gamePage(r *request, title string, g play.Game) views.Page {
	page := s.page(r, title, "")
	page.Game, page.Private = &views.PageGame{ID: g.ID, Setup: g.Setup}, true
	return page
}

// showTable answers htmx with the table alone, and anyone else with its page.
func (s *Server) showTable(r *request, g play.Game, t *views.Table, notice string) error {
	switch {
	case fromHtmx(r.Ctx) && notice != "":
		return render(r.Ctx, t.Fragment(), views.NoticeBeside(notice))
	case fromHtmx(r.Ctx):
		return render(r.Ctx, t.Fragment())
	}
	profile, err := s.profile(r)
	if err != nil {
		return err
	}
	game := views.Game{Table: t, Me: me(profile), Seed: s.seedText(g), Refused: r.refusedName}
	if game.Teaching, err = s.teaching(r, profile); err != nil {
		return err
	}
	page := s.gamePage(r, t.Title(), g)
	page.Notice, page.RefreshTo = notice, views.GamePath(t.ID)
	switch {
	case t.Status == engine.Waiting:
		link := page.Origin + views.GamePath(t.ID)
		game.Invitation = views.Invitation{URL: link, QR: qrCode(link), Loopback: s.Loopback && s.PublicURL == nil && r.local()}
		page.Description = "Take a seat for a game of Ten Thousand, the six-dice game of pushing your luck. No account needed."
		page.RefreshIn = 10 // long enough to type a name
	case t.Status == engine.Playing && !t.MyMove():
		page.RefreshIn = 3
	}
	if r.refusedName != nil {
		page.RefreshIn = 0 // which would lose the name and the reason
	}
	return render(r.Ctx, game.Page(page))
}

// teaching is true until a player has finished a game, or has had enough of tips.
func (s *Server) teaching(r *request, profile player.Profile) (bool, error) {
	if profile.NoTips || r.me.New {
		return false, nil
	}
	played, err := projection.HasResult(r.ctx, s.Store, profile.ID)
	return !played, err
}

func me(p player.Profile) views.Me {
	return views.Me{ID: p.ID, Name: p.Name(), Quick: p.Quick, Unlisted: p.Unlisted, NoTips: p.NoTips}
}

func (s *Server) gameJSON(r *request, g play.Game, records []events.Record) error {
	if err := json.NewEncoder(r.Ctx).Encode(events.NewDocument(g.ID, g.State, records, s.Games.RevealedSeed(g))); err != nil {
		return err
	}
	finish(r.Ctx, fiber.MIMEApplicationJSON)
	return nil
}
