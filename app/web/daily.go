package web

import (
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views"
)

const leadersShown = 25

func (s *Server) playDaily(r *request) error {
	if err := s.enrol(r); err != nil {
		return err
	}
	id, err := s.Games.Daily(r.ctx, r.me.ID)
	if err != nil {
		return err
	}
	return r.seeOther(views.GamePath(id))
}

func (s *Server) daily(r *request) (err error) {
	d := views.Daily{Now: s.Now()}
	if d.Day, err = requestedDay(r.Params("day"), engine.DayOf(d.Now)); err != nil {
		return err
	}
	if d.Leaders, err = s.leaders(r, d.Day); err != nil {
		return err
	}
	if d.Mine, d.Streak, err = s.myDaily(r, d.Day); err != nil {
		return err
	}
	if d.StillOpen, err = s.stillOpen(r); err != nil {
		return err
	}
	if d.Earlier, err = projection.DayBefore(r.ctx, s.Store, d.Day); err != nil {
		return err
	}
	spread, err := projection.Spread(r.ctx, s.Store, d.Day)
	if err != nil {
		return err
	}
	for _, tally := range spread {
		d.Count(tally.ResultPoints, tally.Players)
	}
	page := s.page(r, "The Daily", views.DailySection)
	page.Description = "One game of dice a day, with the same throws for everyone. Only your choices differ."
	if !d.Day.Closed(d.Now) {
		page.RefreshIn, page.RefreshTo = 60, r.Path()
	}
	return render(r.Ctx, d.Page(page))
}

func requestedDay(text string, today engine.Day) (engine.Day, error) {
	if text == "" {
		return today, nil
	}
	day, ok := engine.ParseDay(text)
	switch {
	case !ok:
		return "", notFound("there is no such day: a date is written like " + today)
	case day > today:
		return "", notFound("that day’s game has not begun yet")
	}
	return day, nil
}

func (s *Server) leaders(r *request, day engine.Day) ([]views.Attempt, error) {
	attempts, err := projection.Leaders(r.ctx, s.Store, day, leadersShown)
	if err != nil {
		return nil, err
	}
	return s.namedAttempts(r, attempts...)
}

// myDaily returns the visitor's attempt at a day, or nil, and their streak as of now.
func (s *Server) myDaily(r *request, day engine.Day) (*views.Attempt, int, error) {
	if r.me.New {
		return nil, 0, nil
	}
	streak, err := projection.Streak(r.ctx, s.Store, r.me.ID, engine.DayOf(s.Now()))
	if err != nil {
		return nil, 0, err
	}
	attempt, found, err := projection.AttemptOf(r.ctx, s.Store, day, r.me.ID)
	if !found {
		return nil, streak, err
	}
	named, err := s.namedAttempts(r, attempt)
	return &named[0], streak, err
}

// stillOpen is the visitor's game of yesterday, in the hour for which it can still be finished, or "".
func (s *Server) stillOpen(r *request) (engine.GameID, error) {
	yesterday := engine.DayOf(s.Now()).Add(-1)
	if r.me.New || yesterday.Closed(s.Now()) {
		return "", nil
	}
	attempt, _, err := projection.AttemptOf(r.ctx, s.Store, yesterday, r.me.ID)
	if attempt.Rank > 0 {
		return "", err
	}
	return attempt.Game, err
}

func (s *Server) namedAttempts(r *request, attempts ...projection.Attempt) ([]views.Attempt, error) {
	ids := make([]engine.PlayerID, len(attempts))
	for i, a := range attempts {
		ids[i] = a.Player
	}
	profiles, err := s.Players.Profiles(r.ctx, ids)
	named := make([]views.Attempt, len(attempts))
	for i, a := range attempts {
		named[i] = views.Attempt{
			Player: a.Player, Name: profiles.Name(a.Player), Game: a.Game, Rank: a.Rank, ResultPoints: a.ResultPoints,
			Won: a.Won, GaveUp: a.GaveUp, Turns: a.Turns, Score: a.Score, Against: a.Against,
			Lapsed: a.Lapsed, Unlisted: profiles[a.Player].Unlisted,
		}
	}
	return named, err
}
