package rating

import (
	"context"
	"slices"
	"time"

	"tenthousand/app/jobs"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// activeFor is how long after their last rated game a player stays among the strongest.
const activeFor = 30 * 24 * time.Hour

// Leader is a row of a board. Players who are level share a rank.
type Leader struct {
	Player       engine.PlayerID
	Rank, Figure int
}

// Week is the Monday, in UTC, of a moment's week.
func Week(t time.Time) engine.Day { return engine.DayOf(t).Add(-(int(t.UTC().Weekday()) + 6) % 7) }

// Tallying is the job that notes each game's result points under its week.
func Tallying() jobs.Kind {
	return jobs.Kind{
		Name: "week-1", Generation: 2, Wants: tallied,
		Run: func(_ context.Context, g projection.Game, _ []events.Record) ([]store.Statement, error) {
			return Tally(g), nil
		},
	}
}

func tallied(s engine.State) bool {
	return s.Result.Winner != nil && s.Counts() && len(s.People()) > 0 && !s.HasProgram()
}

// Tally returns the statements that note a game's result points, if it has any that count.
func Tally(g projection.Game) (statements []store.Statement) {
	if !tallied(g.State) {
		return nil
	}
	for _, seat := range g.Counted() {
		if points := g.Result.ResultPoints[seat]; points > 0 {
			statements = append(statements, tally(g, g.Players[seat].Player, points)...)
		}
	}
	return statements
}

// tally adds a game's points to a player's week once, however often it runs.
// Of two nodes that do so at the same moment, one conflicts on the game's row.
func tally(g projection.Game, player engine.PlayerID, points int) []store.Statement {
	const unlessNoted = `CAST($2 AS TEXT), CAST($3 AS TEXT), CAST($4 AS INTEGER)
		WHERE NOT EXISTS (SELECT 1 FROM result_points WHERE game = $1 AND player = $2)`
	game, who, week := string(g.ID), string(player), string(Week(g.UpdatedAt))
	return []store.Statement{
		store.SQL(`INSERT INTO week_totals AS t (player, week, points) SELECT `+unlessNoted+`
			ON CONFLICT (player, week) DO UPDATE SET points = t.points + excluded.points`, game, who, week, points),
		store.SQL(`INSERT INTO result_points (game, player, week, points) SELECT CAST($1 AS TEXT), `+unlessNoted, game, who, week, points),
	}
}

var watchable = player.Watchable("t.player")

// ThisWeek lists those with the most result points since Monday.
func (r *Ratings) ThisWeek(ctx context.Context, limit int) ([]Leader, error) {
	return ranked(store.Select[Leader](ctx, r.db, `
		SELECT player, points AS figure FROM week_totals t WHERE week = $1 AND `+watchable+` ORDER BY points DESC, player`+store.Limit(limit), Week(r.now())))
}

// Strongest lists the best established players who have played lately.
func (r *Ratings) Strongest(ctx context.Context, limit int) ([]Leader, error) {
	return ranked(store.Select[Leader](ctx, r.db, `SELECT player, rating AS figure FROM ratings t
		WHERE established AND played_at > $1 AND `+watchable+` ORDER BY rating DESC, player`+store.Limit(limit), r.now().Add(-activeFor).UnixMilli()))
}

// RanksCounted bounds the rows that are read to place one player, however many have played.
const RanksCounted = 100

// InThisWeek is a player's own row of [Ratings.ThisWeek], or none if they are not on that board.
// Anyone below [RanksCounted] has the rank after it.
func (r *Ratings) InThisWeek(ctx context.Context, player engine.PlayerID) ([]Leader, error) {
	return place(ctx, r.db, player, "week_totals", "points", "week = $1", Week(r.now()))
}

// AmongStrongest is the same for [Ratings.Strongest].
func (r *Ratings) AmongStrongest(ctx context.Context, player engine.PlayerID) ([]Leader, error) {
	return place(ctx, r.db, player, "ratings", "rating", "established AND played_at > $1", r.now().Add(-activeFor).UnixMilli())
}

func place[Since engine.Day | int64](
	ctx context.Context, db *store.DB, player engine.PlayerID, table, figure, counts string, since Since,
) ([]Leader, error) {
	board := ` FROM ` + table + ` t WHERE ` + counts + ` AND ` + watchable
	own, err := store.Select[Leader](ctx, db, `SELECT player, `+figure+` AS figure`+board+` AND player = $2`, since, player)
	if len(own) == 0 || err != nil {
		return nil, err
	}
	ahead, _, err := store.Find[int](ctx, db, `SELECT COUNT(*)
		FROM (SELECT 1`+board+` AND `+figure+` > $2 ORDER BY `+figure+` DESC`+store.Limit(RanksCounted)+`) ahead`, since, own[0].Figure)
	if err != nil {
		return nil, err
	}
	own[0].Rank = 1 + ahead
	return own, nil
}

func ranked(board []Leader, err error) ([]Leader, error) {
	for i, row := range board {
		board[i].Rank = 1 + slices.IndexFunc(board, func(l Leader) bool { return l.Figure == row.Figure })
	}
	return board, err
}
