package table

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/review"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
	tableview "tenthousand/views/table"
)

// Finale answers a finished table that asks for what only the store knows.
func Finale(r *site.Request) error {
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	switch {
	case err != nil:
		return err
	case !r.FromHtmx():
		return r.SeeOther(parts.GamePath(g.ID))
	case g.Result.Winner == nil: // the finish has been undone, and the table is about to be redrawn
		return r.Render()
	}
	t := Of(r.Context, r.Site, g, r.Me.ID)
	if t.Afterword, err = afterword(r, g); err != nil {
		return err
	}
	return r.Render(t.AfterwordFragment())
}

func afterword(r *site.Request, g play.Game) (a *tableview.Afterword, err error) {
	a = &tableview.Afterword{Origin: r.Origin()}
	if g.Setup.Daily != "" && g.Setup.Host == r.Me.ID {
		if a.Daily, err = r.DailyResult(g); err != nil {
			return nil, err
		}
	}
	if engine.OverDays(g.Setup.Clock) && len(g.SeatsOf(r.Me.ID)) > 0 {
		if a.Next, err = nextGame(r, g); err != nil {
			return nil, err
		}
	}
	a.Review, a.Solving = reviewIfCheap(r, g)
	return a, nil
}

// reviewIfCheap gives a finale no review rather than an error or a wait: the
// review's own page has both. Only a game's players start a solve by ending it.
func reviewIfCheap(r *site.Request, g play.Game) (graded *review.Review, soon bool) {
	if review.Check(g.State) != nil || site.IsLong(g) {
		return nil, false
	}
	table, progress := r.Odds.Peek(r.Context, g.Setup.Rules)
	if table == nil && len(g.SeatsOf(r.Me.ID)) > 0 {
		var solving learnview.Solving
		table, solving, _ = r.Solved(g.Setup.Rules, odds.ForQuestion)
		progress = odds.Progress(solving)
	}
	if table == nil {
		return nil, progress.Queued
	}
	if latest, records, err := r.Games.History(r.Context, g.ID, r.Me.ID); err == nil && latest.Version == g.Version {
		graded, _ = r.Reviews.Of(g.ID, records, table)
	}
	return graded, false
}
