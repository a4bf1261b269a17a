package people

import (
	"slices"

	"tenthousand/app/internal/rating"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/views"
)

const leadersListed = 20

// Leaders shows this week's result points, and the strongest players.
func Leaders(r *site.Request) error {
	week, err := r.Ratings.ThisWeek(r.Context, leadersListed)
	if err != nil {
		return err
	}
	strongest, err := r.Ratings.Strongest(r.Context, leadersListed)
	if err != nil {
		return err
	}
	var ids []engine.PlayerID
	for _, row := range slices.Concat(week, strongest) {
		ids = append(ids, row.Player)
	}
	company, err := r.Company(ids...)
	if err != nil {
		return err
	}
	named := func(board []rating.Leader) (rows []views.Leader) {
		for _, row := range board {
			rows = append(rows, views.Leader{Player: company[slices.Index(ids, row.Player)], Rank: row.Rank, Figure: row.Figure})
		}
		return rows
	}
	boards := views.Leaders{
		Me: r.Me.ID, Week: named(week), Strongest: named(strongest),
		Ends: rating.Week(r.Now()).Add(7).Start(), Marks: site.Rating(rating.History{}).Marks,
	}
	return r.Render(boards.Page(r.Page(views.LearnSection)))
}
