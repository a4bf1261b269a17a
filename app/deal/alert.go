package deal

import (
	"context"
	"log/slog"
	"time"

	"tenthousand/app/jobs"
	"tenthousand/app/play"
	"tenthousand/app/push"
	"tenthousand/engine"
	"tenthousand/events/store"
	"tenthousand/views/words"
)

// mostAlerts is how many of a deal's results its maker is alerted to without having looked. A deal that goes round must not ring all day.
const mostAlerts = 5

// Alerts tell the makers of deals of their results.
type Alerts struct {
	db   *store.DB
	push *push.Alerts
	job  *jobs.Scheduled[engine.GameID]
}

// NewAlerts returns those of a store. They are sent only while [Alerts.Run] runs.
func NewAlerts(db *store.DB, alerts *push.Alerts, now func() time.Time) *Alerts {
	return &Alerts{db, alerts, jobs.NewScheduled[engine.GameID](db, "deal-played", now)}
}

// Follow is a [play.Follower]. It keeps a result as news for the deal's maker, and queues their alert,
// unless only the closing ended the game, or a program played it.
func (a *Alerts) Follow(ctx context.Context, step play.Step) (play.Effects, error) {
	g := step.After
	if g.Setup.Deal.ID == "" || !g.Setup.IsEntry() || !g.Result.HasResult() || g.Lapsed() || g.Repeat || g.HasProgram() {
		return play.Effects{}, nil
	}
	if deal, err := find(ctx, a.db, g.Setup.Deal.ID); err != nil || deal.Maker == g.Setup.Host {
		return play.Effects{}, err
	}
	return play.Effects{Statements: []store.Statement{
		lock(g.Setup.Deal.ID),
		store.SQL(`INSERT INTO deal_news (maker, deal, game, ended_at) SELECT maker, id, CAST($2 AS TEXT), CAST($3 AS BIGINT)
			FROM deals WHERE id = $1 AND maker <> ''`, string(g.Setup.Deal.ID), string(g.ID), g.UpdatedAt.UnixMilli()),
		a.job.Add(g.ID),
	}}, nil
}

// Run sends them until ctx ends.
func (a *Alerts) Run(ctx context.Context, games *play.Games, log *slog.Logger) {
	a.job.Run(ctx, log, func(ctx context.Context, id engine.GameID) (again time.Time, err error) {
		g, err := games.Load(ctx, id)
		if err != nil {
			return again, err
		}
		return again, a.alert(ctx, g, log)
	})
}

// alert goes by the news as it stands, so a result that has been seen, or whose player has been blocked, is not sent.
func (a *Alerts) alert(ctx context.Context, g play.Game, log *slog.Logger) error {
	deal, err := find(ctx, a.db, g.Setup.Deal.ID)
	if err != nil {
		return err
	}
	result, due, err := store.Find[Played](ctx, a.db, `SELECT score, mine
		FROM (SELECT * FROM `+unseen+` u WHERE deal = $2 ORDER BY ended_at, number`+store.Limit(mostAlerts)+`) earliest WHERE game = $3`,
		deal.Maker, deal.ID, g.ID)
	if !due {
		return err
	}
	word := func(w *words.Catalogue) (title, body string) {
		body = w.AlertTheirsToBeat(result.Score)
		if result.Mine != nil {
			body = w.AlertTheirsToMine(*result.Mine, result.Score)
		}
		return w.AlertPlayedMyDice(w.Names(g.Called)[0][0]).String(), body
	}
	return a.push.Tell(ctx, deal.Maker,
		push.Notice{Key: string(g.ID), Page: "/deals/" + string(deal.ID), Lifetime: 24 * time.Hour, Word: word}, log)
}
