// Package push tells a player, by web push, about a game that they are not looking at.
package push

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/app/jobs"
	"tenthousand/app/play"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const mostThrottled = 4096

// Config is what alerts are sent with.
type Config struct {
	Store *store.DB
	Now   func() time.Time
	// Contact is how the operator is reached, in any form. It may be empty.
	Contact string
	// Word puts an alert into a language.
	Word func(language string, g play.Game, why Reason, now time.Time) (title, body string)
	// Transport, if set, changes how push services are reached. It is for tests.
	Transport func(*http.Transport)
}

// Alerts is the subscriptions of a store, and the sending to them.
type Alerts struct {
	Config
	job    *jobs.Scheduled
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
		Config: config, job: jobs.NewScheduled(config.Store, "alert", config.Now), client: newClient(config.Transport), throttled: throttled,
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

// device is a subscription, with the last occasion in a game that it has had.
type device struct {
	Subscription
	ID       string
	Occasion string
}

// alert sends what is due in a game, and returns when to look again.
func (a *Alerts) alert(ctx context.Context, g play.Game, log *slog.Logger) (again time.Time, err error) {
	table, err := presence.At(ctx, a.Store, g.ID)
	if err != nil {
		return again, err
	}
	devices, err := store.Select[device](ctx, a.Store, `
		SELECT s.id, s.player, s.endpoint, s.p256dh, s.auth, s.language, s.origin, COALESCE(t.occasion, '') AS occasion
		FROM push_subscriptions s LEFT JOIN alerts t ON t.game = $1 AND t.subscription = s.id
		WHERE s.player IN (SELECT player FROM `+projection.Histories+` h WHERE h.game = $1)`, g.ID)
	if err != nil {
		return again, err
	}
	var sending sync.WaitGroup
	failures := make([]error, len(devices))
	for i, d := range devices {
		p := plan(g, table.Of(d.Player), a.Now())
		if !p.again.IsZero() && (again.IsZero() || p.again.Before(again)) {
			again = p.again
		}
		if p.occasion != "" && p.occasion != d.Occasion {
			sending.Go(func() { failures[i] = a.tell(ctx, g, d, p, log) })
		}
	}
	sending.Wait()
	return again, soonest(failures)
}

// soonest joins failures into one that is tried again as soon as any of them may be.
func soonest(failures []error) error {
	var times []time.Time
	for _, err := range failures {
		if err != nil {
			paused, _ := errors.AsType[jobs.NotBefore](err)
			times = append(times, paused.Time)
		}
	}
	if len(times) == 0 {
		return nil
	}
	return jobs.NotBefore{Time: slices.MinFunc(times, time.Time.Compare), Cause: errors.Join(failures...)}
}

// tell notes each device by itself, so that another's failure does not have it told twice.
func (a *Alerts) tell(ctx context.Context, g play.Game, d device, p step, log *slog.Logger) error {
	if p.reason != "" {
		err := a.send(ctx, g, d.Subscription, p.reason)
		switch {
		case errors.Is(err, errGone):
			return a.Unsubscribe(d.Endpoint)
		case errors.Is(err, errRefused):
			log.Warn("an alert was not sent", "error", err)
		case err != nil:
			return err
		}
	}
	return a.Store.Write(store.SQL(`INSERT INTO alerts (game, subscription, occasion) VALUES ($1, $2, $3)
		ON CONFLICT (game, subscription) DO UPDATE SET occasion = $3`, string(g.ID), d.ID, p.occasion))
}
