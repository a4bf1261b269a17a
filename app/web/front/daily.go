package front

import (
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	frontview "tenthousand/views/front"
	"tenthousand/views/parts"
)

const leadersShown = 25

func (h *Handlers) PlayDaily(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	id, err := h.Tables.Daily(r.Context, r.Me.ID)
	if err != nil {
		return err
	}
	return r.SeeOther(parts.GamePath(id))
}

func (h *Handlers) Daily(r *site.Request) (err error) {
	d := frontview.Daily{Now: r.Now()}
	today := engine.DayOf(d.Now)
	if d.First, err = h.Boards.FirstDay(r.Context); err != nil {
		return err
	}
	if d.Day, err = requestedDay(r.Params("day"), d.First, today); err != nil {
		return err
	}
	var days projection.Days
	if d.Mine, days, err = h.myDaily(r, d.Day); err != nil {
		return err
	}
	d.Streak, d.BestStreak, d.Played = days.Streak(today), days.BestStreak(), make(map[engine.Day]bool, len(days))
	for _, played := range days {
		d.Played[played.Day] = played.Won
	}
	if d.StillOpen, err = h.stillOpen(r); err != nil {
		return err
	}
	if d.Earlier, err = projection.DayBefore(r.Context, h.Store, d.Day); err != nil {
		return err
	}
	if err := h.fillBoard(r, &d); err != nil {
		return err
	}
	if d.Mine != nil && d.Mine.Rank > 0 {
		g, err := h.Games.AtLeast(r.Context, d.Mine.Game, 1)
		if err == nil && g.Status != engine.Over { // another node has finished it
			g, err = h.Games.Load(r.Context, g.ID)
		}
		if err != nil {
			return err
		}
		measure, err := h.Boards.Measure(r.Context, g.ID, r.Me.ID)
		if err != nil {
			return err
		}
		d.Game, d.RunToDay, d.Measure = g.State, days.RunTo(d.Day), parts.DailyMeasure(measure)
	}
	page := r.Page(parts.DailySection)
	if !d.Day.Closed(d.Now) {
		page.RefreshIn, page.RefreshTo = 60, r.Path()
	}
	return r.Render(d.Page(page))
}

func requestedDay(text string, first, today engine.Day) (engine.Day, error) {
	if text == "" {
		return today, nil
	}
	day, ok := engine.ParseDay(text)
	switch {
	case !ok:
		return "", refusal.Error{Kind: refusal.Missing, Code: "no_such_day", Typed: string(today)}
	case day < first:
		return "", refusal.Error{Kind: refusal.Missing, Code: "day_before_first", Typed: string(first)}
	case day > today:
		return "", refusal.Error{Kind: refusal.Missing, Code: "day_to_come"}
	}
	return day, nil
}

// fillBoard reads the leaders and the spread as the visitor sees them, with their own attempt among them.
func (h *Handlers) fillBoard(r *site.Request, d *frontview.Daily) error {
	board, err := projection.Leaders(r.Context, h.Store, d.Day, leadersShown)
	if err != nil {
		return err
	}
	finishers, err := h.Boards.Of(r.Context, d.Day)
	if err != nil {
		return err
	}
	if d.Mine != nil && d.Mine.Rank > 0 && !d.Mine.Program {
		mine, _, err := projection.UnrankedAttempt(r.Context, h.Store, d.Day, r.Me.ID)
		if err != nil {
			return err
		}
		finishers = finishers.SeenBy(mine)
		board, d.Mine.Rank = mine.Among(board, finishers)
	}
	for _, tally := range finishers.Spread {
		d.Count(tally.ResultPoints, tally.Players)
	}
	d.Leaders, err = namedAttempts(r, board...)
	return err
}

// myDaily returns the visitor's attempt at a day, or nil, and all their days.
func (h *Handlers) myDaily(r *site.Request, day engine.Day) (*frontview.Attempt, projection.Days, error) {
	if r.Me.New {
		return nil, nil, nil
	}
	days, err := projection.DaysOf(r.Context, h.Store, r.Me.ID)
	if err != nil {
		return nil, nil, err
	}
	attempt, finished, err := projection.UnrankedAttempt(r.Context, h.Store, day, r.Me.ID)
	if attempt.Game == "" {
		return nil, days, err
	}
	players := 0
	if finished {
		finishers, err := h.Boards.Of(r.Context, day)
		if err != nil {
			return nil, nil, err
		}
		attempt.Rank = finishers.Rank(attempt)
		players = max(finishers.SeenBy(attempt).Size(), attempt.Rank) // a crowded board may be older than this attempt
	}
	if attempt.Program {
		players = 0
	}
	named, err := namedAttempts(r, attempt)
	named[0].Players = players
	return &named[0], days, err
}

// stillOpen is the visitor's game of yesterday, in the hour for which it can still be finished, or "".
func (h *Handlers) stillOpen(r *site.Request) (engine.GameID, error) {
	yesterday := engine.DayOf(r.Now()).Add(-1)
	if r.Me.New || yesterday.Closed(r.Now()) {
		return "", nil
	}
	attempt, finished, err := projection.UnrankedAttempt(r.Context, h.Store, yesterday, r.Me.ID)
	if finished {
		return "", err
	}
	return attempt.Game, err
}

func namedAttempts(r *site.Request, attempts ...projection.Attempt) ([]frontview.Attempt, error) {
	ids := make([]engine.PlayerID, len(attempts))
	for i, a := range attempts {
		ids[i] = a.Player
	}
	players, err := site.Players(r, ids...)
	named := make([]frontview.Attempt, len(attempts))
	for i, a := range attempts {
		named[i] = frontview.Attempt{Attempt: a, By: players[i]}
	}
	return named, err
}
