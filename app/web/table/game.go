package table

import (
	"cmp"
	"errors"
	"time"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
	tableview "tenthousand/views/table"
)

// Show answers with a game's table.
func (h *Handlers) Show(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	if spectating(r) {
		return h.render(r, g, h.Layout.Of(r.Context, g, ""), nil)
	}
	site.AskForOdds(r, h.Odds, g)
	if g.Attends(r.Me.ID) && inSight(outOfSight(r), g) {
		h.Presence.Glimpse(g.ID, r.Me.ID)
	}
	return h.render(r, g, h.asLeft(r, g), nil)
}

// inSight is false for a hidden tab, unless it waits for a stranger, which people do in the background.
func inSight(hidden bool, g play.Game) bool { return !hidden || g.Seeking() }

func outOfSight(r *site.Request) bool { return r.Get("Out-Of-Sight") != "" }

// spectating is true for a table that is shown the same to everyone, as on /watch.
func spectating(r *site.Request) bool { return r.Form.Get("as") == "spectator" }

// render answers htmx with the table alone, and anyone else with its page. A refusal, if there is one, goes with it.
func (h *Handlers) render(r *site.Request, g play.Game, t *tableview.Table, refusal error) error {
	switch {
	case r.FromHtmx() && refusal != nil:
		return r.Render(t.Fragment(), parts.NoticeBeside(r.Say(refusal)))
	case r.FromHtmx():
		return r.Render(t.Fragment())
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	game := tableview.Game{Table: t, Me: r.Player(profile), Seed: site.SeedText(h.Games.RevealedSeed(g))}
	for _, name := range g.Called {
		if g.Setup.InTournament() { // which holds its scorepads' seats itself
			name.Author = cmp.Or(name.Author, name.Player)
		}
		game.Authors = append(game.Authors, name.Author)
	}
	game.Teaching, err = h.teaching(r, profile)
	if err != nil {
		return err
	}
	if err := h.describeDoors(r, g, &game); err != nil {
		return err
	}
	var begun engine.GameID
	game.Seek, begun, err = h.seekAt(r, g)
	if err != nil {
		return err
	} else if begun != "" && refusal == nil {
		return r.SeeOther(parts.GamePath(begun))
	}
	if t.OffersNext() {
		t.Next, err = h.nextGame(r, g)
		if err != nil {
			return err
		}
	}
	page := r.GamePage(g)
	page.RefreshTo = parts.GamePath(t.ID)
	t.Reading = r.Form.Has("reading")
	if !t.Reading {
		page.RefreshIn = secondsToReload(g, t)
	}
	// Someone who posts a move has only now learnt that the game is over.
	if back := t.Return(); back.In > 0 || back.After > 0 && refusal != nil {
		page.RefreshIn, page.RefreshTo = wholeSeconds(cmp.Or(back.In, back.After)), parts.TournamentPath(g.Setup.Tournament.Tournament)
	}
	if t.Result.HasResult() && !g.Setup.InTournament() {
		t.Details, err = h.details(r, g)
		if err != nil {
			return err
		}
	}
	if refusal != nil {
		r.Tell(&page, refusal)
	}
	if _, ok := errors.AsType[refusedName](refusal); ok {
		game.Refused = &tableview.RefusedName{InMenu: fromMenu(r), Typed: r.Form.Text("name"), Problem: page.Notice}
		page.RefreshIn = 0 // which would lose the name and the reason
	}
	t.Reloads = page.RefreshIn > 0
	return r.Render(game.Page(page))
}

// secondsToReload is how a page without the script keeps up. It is 0 where nothing is awaited.
func secondsToReload(g play.Game, t *tableview.Table) int {
	const rematchLikelyFor = 5 * time.Minute
	switch {
	case g.Setup.InTournament() && t.Status == engine.Over:
	case g.Setup.InTournament() && t.MyMove() && !t.Deadline.IsZero():
		return wholeSeconds(max(t.Deadline.Sub(t.Now), 0) + time.Second) // the table goes on without them
	case t.Result.Winner != nil:
		if t.Shared() && t.Viewer != "" && g.Rematch == "" && t.Now.Sub(g.UpdatedAt) < rematchLikelyFor {
			return 20
		}
	case t.Status == engine.Over && g.Setup.RematchOf != "" && !g.Begun() && t.Viewer != "" && t.Now.Sub(g.UpdatedAt) < rematchLikelyFor:
		return 10 // it may be offered again
	case t.Seeking():
		return 5 // a first move has only the clock
	case t.Status == engine.Waiting:
		return 10 // long enough to type a name
	case t.OffersNext():
		return 15
	case t.Status == engine.Playing && !t.MyMove():
		return 3
	}
	return 0
}

func wholeSeconds(d time.Duration) int { return int((d + time.Second - 1) / time.Second) }

// describeDoors adds the ways in to a table, as far as they are the visitor's to know.
func (h *Handlers) describeDoors(r *site.Request, g play.Game, game *tableview.Game) error {
	if g.Seeking() {
		return nil
	}
	game.Code = h.codeOf(r, g)
	if game.Code.Letters != "" || g.Status == engine.Waiting {
		game.Invitation = site.Invitation(r, parts.GamePath(g.ID))
	}
	kept, member, err := h.Clubs.OfGame(r.Context, g.ID, r.Me.ID)
	if member {
		game.Club = parts.Club{ID: string(kept.ID), Name: r.Words.ClubName(kept.Name)}
	}
	game.Reserved = kept.ID != "" && !member && !g.Involves(r.Me.ID)
	return err
}

// teaching is true until a player has finished a game, or has had enough of tips.
func (h *Handlers) teaching(r *site.Request, profile player.Profile) (bool, error) {
	if profile.NoTips || r.Me.New {
		return false, nil
	}
	played, err := projection.HasResult(r.Context, h.Store, profile.ID)
	return !played, err
}
