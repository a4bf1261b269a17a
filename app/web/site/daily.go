package site

import (
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
)

// FirstDay is that of Daily number 1: the first on which anyone played here, or else today.
func (r *Request) FirstDay() (engine.Day, error) {
	return projection.FirstDay(r.Context, r.Store, engine.DayOf(r.Now()))
}

// DailyResult places a finished Daily in its day.
func (r *Request) DailyResult(g play.Game) (*parts.DailyResult, error) {
	day, player := g.Setup.Daily, g.Setup.Host
	first, err := r.FirstDay()
	if err != nil {
		return nil, err
	}
	attempt, _, err := projection.UnrankedAttempt(r.Context, r.Store, day, player)
	if err != nil {
		return nil, err
	}
	days, err := projection.DaysOf(r.Context, r.Store, player)
	if err != nil {
		return nil, err
	}
	field, err := r.Boards.Of(r.Context, day)
	field = field.SeenBy(attempt)
	rank := field.Rank(attempt)
	// A crowded field may be older than this attempt.
	return &parts.DailyResult{Game: g.State, Number: day.Number(first), Rank: rank, Players: max(field.Size(), rank), Streak: days.RunTo(day)}, err
}
