package projection

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Attempt is one player's Daily.
type Attempt struct {
	Player         engine.PlayerID
	Game           engine.GameID
	Rank           int // 0 while it is being played
	ResultPoints   int `db:"result_points"`
	Won            bool
	GaveUp         bool `db:"gave_up"`
	Turns          int
	Score, Against int
	Lapsed         bool // it was still open when its day closed, which ranks as giving up
	OffBoard       bool `db:"off_board"` // only its own player sees it
	Program        bool // has moved in it, so it has no place on the board even for them
}

func finishDaily(g Game) store.Statement {
	me, lapsed := g.Players[0], g.Lapsed()
	a := Attempt{
		ResultPoints: g.Result.ResultPoints[0], Won: g.Won(0), GaveUp: me.Resigned || lapsed,
		Turns: me.Turns, Score: me.Score, Against: g.Players[1].Score,
	}
	return store.SQL(`
		UPDATE dailies SET merit = $1, result_points = $2, won = $3, gave_up = $4, lapsed = $5, turns = $6, score = $7, against = $8,
			program = $11
		WHERE player = $9 AND day = $10`,
		a.merit(), a.ResultPoints, a.Won, a.GaveUp, lapsed, a.Turns, a.Score, a.Against, string(g.Setup.Host), string(g.Setup.Daily),
		g.HasProgram())
}

// pointsShift is where a merit holds the result points.
const pointsShift = 44

// merit packs the order of the leaderboard into one number, so that an index
// can rank by it: result points; then for wins fewer turns and the larger lead,
// and for losses played out before given up and the higher score.
func (a Attempt) merit() int64 {
	var second, third int
	switch {
	case a.Won:
		second, third = 2+engine.MaxEvents-a.Turns, a.Score-a.Against
	case a.GaveUp:
		second, third = 0, a.Score
	default:
		second, third = 1, a.Score
	}
	return int64(a.ResultPoints)<<pointsShift | int64(second)<<28 | int64(third)
}

const attemptColumns = `player, game, result_points, won, gave_up, lapsed, turns, score, against, program`

// Leaders lists a day's best finished attempts. Players who are level share a rank.
func Leaders(ctx context.Context, s *store.DB, day engine.Day, limit int) ([]Attempt, error) {
	return store.Select[Attempt](ctx, s, `
		SELECT `+attemptColumns+`, RANK() OVER (ORDER BY merit DESC) AS rank
		FROM (SELECT * FROM dailies o WHERE day = $1 AND merit IS NOT NULL AND `+onBoard+` ORDER BY merit DESC`+store.Limit(limit)+`) best
		ORDER BY merit DESC, game`, day)
}

// Among places a finished attempt in a day's [Leaders], as its own player sees them. One
// that they lack takes its place, and moves the worse ones down; so the ranks always run in order.
func (a Attempt) Among(leaders []Attempt, finishers Finishers) (board []Attempt, rank int) {
	if i := slices.IndexFunc(leaders, func(l Attempt) bool { return l.Player == a.Player }); i >= 0 {
		return leaders, leaders[i].Rank // which can be newer than the finishers
	}
	at := slices.IndexFunc(leaders, func(l Attempt) bool { return l.merit() <= a.merit() })
	if at < 0 {
		a.Rank = max(finishers.Rank(a), len(leaders)+1)
		return append(slices.Clip(leaders), a), a.Rank
	}
	a.Rank, board = leaders[at].Rank, slices.Clone(leaders)
	for i, l := range board {
		if l.merit() < a.merit() {
			board[i].Rank++
		}
	}
	return slices.Insert(board, at, a), a.Rank
}

// AttemptsOf lists some players' finished attempts at a day, ranked among themselves.
func AttemptsOf(ctx context.Context, s *store.DB, day engine.Day, players []engine.PlayerID) ([]Attempt, error) {
	if len(players) == 0 {
		return nil, nil
	}
	query, args, err := sqlx.In(`SELECT `+attemptColumns+`, RANK() OVER (ORDER BY merit DESC) AS rank
		FROM dailies o WHERE day = ? AND player IN (?) AND merit IS NOT NULL AND `+onBoard+` ORDER BY merit DESC, game`, day, players)
	if err != nil {
		return nil, err
	}
	return store.Select[Attempt](ctx, s, sqlx.Rebind(sqlx.DOLLAR, query), args...)
}

// UnrankedAttempt returns a player's Daily of one day, and whether it has been finished.
func UnrankedAttempt(ctx context.Context, s *store.DB, day engine.Day, player engine.PlayerID) (a Attempt, finished bool, err error) {
	row, _, err := store.Find[struct {
		Attempt
		Finished bool
	}](ctx, s, `SELECT `+attemptColumns+`, merit IS NOT NULL AS finished, NOT `+onBoard+` AS off_board
		FROM dailies o WHERE player = $1 AND day = $2`, player, day)
	return row.Attempt, row.Finished, err
}

// FirstDay returns the earliest day on which anybody played, or today.
func FirstDay(ctx context.Context, s *store.DB, today engine.Day) (engine.Day, error) {
	first, found, err := store.Find[engine.Day](ctx, s, `SELECT day FROM dailies ORDER BY day LIMIT 1`)
	if !found {
		return today, err
	}
	return min(first, today), nil
}

// DayBefore returns the latest day before this one on which anybody played, or "".
func DayBefore(ctx context.Context, s *store.DB, day engine.Day) (engine.Day, error) {
	before, _, err := store.Find[engine.Day](ctx, s, `SELECT day FROM dailies WHERE day < $1 ORDER BY day DESC LIMIT 1`, day)
	return before, err
}

// DailyResult is how one of a player's Dailies went, finished or not.
type DailyResult struct {
	Day          engine.Day    `json:"day"`
	Game         engine.GameID `json:"game"`
	Won          bool          `json:"won"`
	ResultPoints int           `json:"result_points" db:"result_points"`
}

// DailiesOf lists all of a player's, the latest first.
func DailiesOf(ctx context.Context, s *store.DB, player engine.PlayerID) ([]DailyResult, error) {
	return store.Select[DailyResult](ctx, s, `SELECT day, game, won, result_points FROM dailies WHERE player = $1 ORDER BY day DESC`, player)
}
