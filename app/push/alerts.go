// Package push tells a player, by web push, about a game that they are not looking at, and whatever else a feature has for them.
package push

import (
	"context"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/app/jobs"
	"tenthousand/app/play"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/views/words"
)

const mostThrottled = 4096

// Config is what alerts are sent with.
type Config struct {
	Store *store.DB
	Now   func() time.Time
	// Contact is how the operator is reached, in any form. It may be empty.
	Contact string
	// Word puts an alert about a game into a language.
	Word func(w *words.Catalogue, g play.Game, why Reason, now time.Time) (title, body string)
	// Transport, if set, changes how push services are reached. It is for tests.
	Transport func(*http.Transport)
}

// Alerts is the subscriptions of a store, and the sending to them.
type Alerts struct {
	Config
	job    *jobs.Scheduled[engine.GameID]
	client *http.Client
	keys   atomic.Pointer[keys]
	// throttled has, by subscription, the end of the pause that its push service has asked for.
	// A failed job waits by itself, but a move or another game brings a new one.
	throttled *lru.Cache[string, time.Time]
}

// New returns the alerts of a store. They are sent only while [Alerts.Run] runs.
func New(config Config) *Alerts {
	throttled, _ := lru.New[string, time.Time](mostThrottled) // it fails only on a size below 1
	return &Alerts{
		Config: config, job: jobs.NewScheduled[engine.GameID](config.Store, "alert", config.Now),
		client: newClient(config.Transport), throttled: throttled,
	}
}

// Follow is a [play.Follower]. It queues nothing for players without a subscription.
func (a *Alerts) Follow(_ context.Context, step play.Step) (play.Effects, error) {
	return play.Effects{Statements: a.queue(step.After.ID, &step.Before.State, &step.After.State)}, nil
}

// subscribed holds for player $4, whom a move may know by an id that a merger has since ended.
var subscribed = `EXISTS (SELECT 1 FROM push_subscriptions WHERE player = ` + projection.Heir("$4") + `)`

func (a *Alerts) queue(id engine.GameID, before, after *engine.State) (statements []store.Statement) {
	if !after.Shared() {
		return nil
	}
	if after.Status == engine.Over {
		return []store.Statement{store.SQL(`DELETE FROM alerts WHERE game = $1`, string(id))}
	}
	newTurn := after.Turn.Seat != before.Turn.Seat || after.Turn.Number != before.Turn.Number
	for seat, p := range after.Players {
		if p.Player != "" && (after.Status != before.Status || newTurn && engine.Seat(seat) == after.Turn.Seat) {
			statements = append(statements, a.job.AddIf(id, subscribed, p.Player))
		}
	}
	return statements
}

// Run makes the keys if there are none, and sends alerts until ctx ends.
func (a *Alerts) Run(ctx context.Context, games *play.Games, log *slog.Logger) {
	defer a.client.CloseIdleConnections()
	_, _ = a.loadKeys(ctx) // a failure is the store's; whoever needs them tries again
	a.job.Run(ctx, log, func(ctx context.Context, id engine.GameID) (time.Time, error) {
		g, err := games.Load(ctx, id)
		if err != nil || g.Status == engine.Over {
			return time.Time{}, err
		}
		return a.alert(ctx, g, log)
	})
}

// alert sends what is due in a game, and returns when to look again.
func (a *Alerts) alert(ctx context.Context, g play.Game, log *slog.Logger) (again time.Time, err error) {
	table, err := presence.At(ctx, a.Store, g.ID)
	if err != nil {
		return again, err
	}
	devices, err := a.devices(ctx, string(g.ID), `SELECT player FROM `+projection.Histories+` h WHERE h.game = $2`, string(g.ID))
	if err != nil {
		return again, err
	}
	var due []delivery
	for _, d := range devices {
		p := plan(g, table.Of(d.Player), a.Now())
		if !p.again.IsZero() && (again.IsZero() || p.again.Before(again)) {
			again = p.again
		}
		if p.occasion != "" && p.occasion != d.Occasion {
			due = append(due, delivery{to: d, occasion: p.occasion, Notice: a.noticeOf(g, p.reason)})
		}
	}
	return again, a.deliver(ctx, due, log)
}

func (a *Alerts) noticeOf(g play.Game, why Reason) Notice {
	n := Notice{Key: string(g.ID), game: g.ID, Lifetime: lifetime(g, why, a.Now())}
	if why != "" {
		n.Word = func(w *words.Catalogue) (title, body string) { return a.Word(w, g, why, a.Now()) }
	}
	return n
}
