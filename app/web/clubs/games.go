package clubs

import (
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	clubsview "tenthousand/views/clubs"
)

func pageNumber(r *site.Request) int {
	number, _ := r.Form.Integer("page") // anything else is the first
	return min(max(number, 1), club.MostGames/site.GamesPerPage)
}

func (h *Handlers) fillGames(r *site.Request, c club.Club, v *clubsview.Club) error {
	v.Number, v.Owner = pageNumber(r), c.Owner == r.Me.ID
	v.Striking = v.Owner && r.Form.Has("striking")
	games, err := h.Clubs.Games(r.Context, c.ID, (v.Number-1)*site.GamesPerPage, site.GamesPerPage+1)
	if err != nil {
		return err
	}
	v.More, v.Dice = len(games) > site.GamesPerPage, engine.PadDice
	if len(games) > 0 {
		v.Dice = games[0].Dice
	}
	struck, err := h.Clubs.Struck(r.Context, games)
	if err != nil {
		return err
	}
	listings, err := site.Listings(r, games[:min(len(games), site.GamesPerPage)])
	for _, g := range listings {
		g.Struck = slices.Contains(struck, g.ID)
		// Tables that were walked away from must not push tonight's off the screen.
		if g.Status != engine.Over && !g.Struck && v.Number == 1 && len(v.Open) < 2 {
			v.Open = append(v.Open, g)
		} else {
			v.Games = append(v.Games, g)
		}
	}
	return err
}

func (h *Handlers) fillTournaments(r *site.Request, c club.Club, v *clubsview.Club) error {
	if v.Number > 1 {
		return nil
	}
	headings, err := h.Tournaments.InClub(r.Context, c, r.Me.ID)
	if err != nil {
		return err
	}
	ids := make([]engine.TournamentID, len(headings))
	for i, t := range headings {
		ids[i] = t.ID
	}
	struck, err := h.Clubs.StruckTournaments(r.Context, ids)
	if err != nil {
		return err
	}
	v.Tournaments = site.TournamentListings(r, headings)
	for i, id := range ids {
		v.Tournaments[i].Struck, v.Tournaments[i].Counted = struck[id]
	}
	if len(ids) == 0 || v.Striking {
		return nil
	}
	on, err := h.Tournaments.IsOn(r.Context, headings[0])
	if on {
		v.Running, v.Tournaments = v.Tournaments[0], v.Tournaments[1:]
	}
	return err
}

// Strike takes a finished game or a whole tournament out of the league, or puts it back.
func (h *Handlers) Strike(r *site.Request, c club.Club) error {
	struck, err := r.Form.Either("struck", "on", "off")
	if err != nil {
		return err
	}
	var anchor string
	if id := site.CleanID[engine.TournamentID](r.Form.Get("tournament")); r.Form.Has("tournament") {
		anchor, err = "#tournament-"+string(id), h.Clubs.StrikeTournament(r.Context, c, r.Me.ID, id, struck == nil || *struck)
	} else {
		game := site.CleanID[engine.GameID](r.Form.Get("game"))
		anchor, err = "#game-"+string(game), h.Clubs.Strike(r.Context, c, r.Me.ID, game, struck == nil || *struck)
	}
	if err != nil {
		return err
	}
	return r.SeeOther(clubsview.GamesPath(heading(r, c), pageNumber(r), true) + anchor)
}
