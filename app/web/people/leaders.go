package people

import (
	"context"
	"slices"

	"tenthousand/app/rating"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

const leadersListed = 20

// Leaders shows this week's result points, and the strongest players.
func (h *Handlers) Leaders(r *site.Request) error {
	week, err := board(r, h.Ratings.ThisWeek, h.Ratings.InThisWeek)
	if err != nil {
		return err
	}
	strongest, err := board(r, h.Ratings.Strongest, h.Ratings.AmongStrongest)
	if err != nil {
		return err
	}
	var ids []engine.PlayerID
	for _, row := range slices.Concat(week, strongest) {
		ids = append(ids, row.Player)
	}
	players, err := site.Players(r, ids...)
	if err != nil {
		return err
	}
	named := func(board []rating.Leader) (rows []peopleview.Leader) {
		for _, row := range board {
			rows = append(rows, peopleview.Leader{Leader: row, Shown: players[slices.Index(ids, row.Player)]})
		}
		return rows
	}
	boards := peopleview.Leaders{
		Me: r.Me.ID, Week: named(week), Strongest: named(strongest),
		Ends: rating.Week(r.Now()).Add(7).Start(),
	}
	return r.Render(boards.Page(r.Page(parts.LearnSection)))
}

// board is the leaders, and the visitor's own row if it is further down.
func board(
	r *site.Request,
	best func(context.Context, int) ([]rating.Leader, error),
	own func(context.Context, engine.PlayerID) ([]rating.Leader, error),
) ([]rating.Leader, error) {
	rows, err := best(r.Context, leadersListed)
	if err != nil || r.Me.New || len(rows) < leadersListed || slices.ContainsFunc(rows, func(l rating.Leader) bool { return l.Player == r.Me.ID }) {
		return rows, err
	}
	mine, err := own(r.Context, r.Me.ID)
	return append(rows, mine...), err
}
