package web

import (
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

func (s *Server) ownProfile(r *request) error {
	profile, err := s.profile(r)
	if err != nil {
		return err
	}
	return s.showProfile(r, profile, views.Profile{Own: true})
}

func (s *Server) publicProfile(r *request) error {
	profile, err := s.Players.Profile(r.ctx, cleanID[engine.PlayerID](r.Params("id")))
	if err != nil {
		return err
	}
	return s.showProfile(r, profile, views.Profile{})
}

func (s *Server) showProfile(r *request, profile player.Profile, p views.Profile) error {
	p.Player = me(profile)
	if err := s.fillHistory(r, &p); err != nil {
		return err
	}
	figures, err := projection.FiguresOf(r.ctx, s.Store, profile.ID)
	if err != nil {
		return err
	}
	p.Figures = byPreset(figures)
	if p.Streak, err = projection.Streak(r.ctx, s.Store, profile.ID, engine.DayOf(s.Now())); err != nil {
		return err
	}
	page := s.page(r, profile.Name(), "")
	if p.Own {
		page.Section, page.Private = views.MeSection, true
		if p.Accuracies, err = s.reviews.Accuracies(r.ctx, profile.ID); err != nil {
			return err
		}
	}
	return render(r.Ctx, p.Page(page))
}

func (s *Server) fillHistory(r *request, p *views.Profile) (err error) {
	p.Opponent, p.Result = r.form.get("opponent"), r.form.get("result")
	h := projection.History{
		Player: p.Player.ID, Opponent: projection.Opponent(p.Opponent), Outcome: projection.Outcome(p.Result),
		Public: !p.Own, Closed: engine.LastClosed(s.Now()), Limit: gamesPerPage + 1,
	}
	if h.Opponent != "" && !slices.Contains(projection.Opponents(), h.Opponent) {
		return engine.FieldError{Field: "opponent", Value: p.Opponent, Allowed: "easy, medium, hard or people"}
	}
	if !slices.Contains([]projection.Outcome{"", projection.Won, projection.Lost, projection.Unfinished}, h.Outcome) {
		return engine.FieldError{Field: "result", Value: p.Result, Allowed: "won, lost or unfinished"}
	}
	if before := r.form.get("before"); before != "" {
		h.Before, p.Paged = cleanID[engine.GameID](before), true
	}
	if p.Games, err = s.history(r, h); len(p.Games) > gamesPerPage {
		p.Games = p.Games[:gamesPerPage]
		p.Older = p.Games[gamesPerPage-1].ID
	}
	return err
}

// byPreset sums a player's figures over opponents, for each preset that they have played.
func byPreset(figures []projection.Figures) []views.PresetFigures {
	var all []views.PresetFigures
	for _, preset := range engine.Presets() {
		sum := views.PresetFigures{Preset: preset.Name}
		for _, opponent := range projection.Opponents() {
			i := slices.IndexFunc(figures, func(f projection.Figures) bool { return f.Preset == preset.Name && f.Opponent == opponent })
			if i < 0 {
				continue
			}
			f := figures[i]
			sum.Games, sum.Wins, sum.ResultPoints = sum.Games+f.Games, sum.Wins+f.Wins, sum.ResultPoints+f.ResultPoints
			sum.Turns, sum.Busts, sum.Banked = sum.Turns+f.Turns, sum.Busts+f.Busts, sum.Banked+f.Banked
			sum.BestTurn = max(sum.BestTurn, f.BestTurn)
			sum.Against = append(sum.Against, views.Record{Opponent: string(opponent), Games: f.Games, Wins: f.Wins})
		}
		if sum.Games > 0 {
			all = append(all, sum)
		}
	}
	return all
}
