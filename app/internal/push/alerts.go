// Package push tells a player, by web push, about a game that they are not looking at.
package push

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"tenthousand/app/internal/jobs"
	"tenthousand/app/internal/presence"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events"
)

// Config is what alerts are sent with.
type Config struct {
	Store *events.Store
	Now   func() time.Time
	// Word puts an alert into a language.
	Word func(language string, g play.Game, why Reason) (title, body string)
	// Transport, if set, changes how push services are reached. It is for tests.
	Transport func(*http.Transport)
}

// Alerts is the subscriptions of a store, and the sending to them.
type Alerts struct {
	Config
	errand *jobs.Errand
	client *http.Client
	keys   atomic.Pointer[keys]
}

// New returns the alerts of a store. They are sent only while [Alerts.Run] runs.
func New(config Config) *Alerts {
	return &Alerts{Config: config, errand: jobs.NewErrand(config.Store, "alert", config.Now), client: newClient(config.Transport)}
}

// Follow is for [play.Herald]. It queues nothing for players without a subscription.
func (a *Alerts) Follow(id engine.GameID, before, after engine.State) (statements []events.Statement) {
	if !after.Shared() {
		return nil
	}
	if after.Status == engine.Over {
		return []events.Statement{events.SQL(`DELETE FROM alerts WHERE game = $1`, string(id))}
	}
	newTurn := after.Turn.Seat != before.Turn.Seat || after.Turn.Number != before.Turn.Number
	for seat, p := range after.Players {
		if p.Player != "" && (after.Status != before.Status || newTurn && engine.Seat(seat) == after.Turn.Seat) {
			statements = append(statements, a.errand.AddIf(id, `EXISTS (SELECT 1 FROM push_subscriptions WHERE player = $4)`, p.Player))
		}
	}
	return statements
}

// Run makes the keys if there are none, and sends alerts until ctx ends.
func (a *Alerts) Run(ctx context.Context, games *play.Games, log *slog.Logger) {
	defer a.client.CloseIdleConnections()
	_, _ = a.loadKeys(ctx) // a failure is the store's; whoever needs them tries again
	a.errand.Run(ctx, log, func(ctx context.Context, id engine.GameID) (time.Time, error) {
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
	devices, err := events.Select[device](ctx, a.Store, `
		SELECT s.id, s.player, s.endpoint, s.p256dh, s.auth, s.language, s.origin, COALESCE(t.occasion, '') AS occasion
		FROM push_subscriptions s LEFT JOIN alerts t ON t.game = $1 AND t.subscription = s.id
		WHERE s.player IN (SELECT player FROM player_games WHERE game = $1)`, g.ID)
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
	return again, errors.Join(failures...)
}

// tell notes each device by itself, so that another's failure does not have it told twice.
func (a *Alerts) tell(ctx context.Context, g play.Game, d device, p step, log *slog.Logger) error {
	if p.reason != "" {
		switch err := a.send(ctx, g, d.Subscription, p.reason); {
		case errors.Is(err, errGone):
			return a.Unsubscribe(d.Endpoint)
		case errors.Is(err, errRefused):
			log.Warn("an alert was not sent", "error", err)
		case err != nil:
			return err
		}
	}
	return a.Store.Write(events.SQL(`INSERT INTO alerts (game, subscription, occasion) VALUES ($1, $2, $3)
		ON CONFLICT (game, subscription) DO UPDATE SET occasion = $3`, string(g.ID), d.ID, p.occasion))
}
