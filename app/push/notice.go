package push

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"tenthousand/app/jobs"
	"tenthousand/engine"
	"tenthousand/events/store"
	"tenthousand/views/words"
)

// Notice is one alert, for any device.
type Notice struct {
	// Key tells it from the player's other notices, so that a second try passes over the devices that have had it.
	Key string
	// Page is where a tap leads. A later alert with the same one takes its place.
	Page     string
	Lifetime time.Duration // how long a push service may keep it
	Word     func(*words.Catalogue) (title, body string)

	game engine.GameID // in place of a Page
}

// Tell sends a notice to each of a player's devices. It is for a job, which tries again if it fails.
func (a *Alerts) Tell(ctx context.Context, to engine.PlayerID, n Notice, log *slog.Logger) error {
	devices, err := a.devices(ctx, n.Key, `$2`, string(to))
	if len(devices) == 0 {
		return err
	}
	var due []delivery
	var forget []store.Statement
	for _, d := range devices {
		if d.Occasion == "" {
			due = append(due, delivery{n, d, "told"})
		}
		forget = append(forget, store.SQL(`DELETE FROM alerts WHERE game = $1 AND subscription = $2`, n.Key, d.ID))
	}
	if err := a.deliver(ctx, due, log); err != nil {
		return err
	}
	return a.Store.Write(forget...)
}

// device is a subscription, with the last occasion that it has had under a key.
type device struct {
	Subscription
	ID       string
	Occasion string
}

// devices lists those of the players whom some SQL selects, in which $2 is whose.
func (a *Alerts) devices(ctx context.Context, key, players, whose string) ([]device, error) {
	return store.Select[device](ctx, a.Store, `
		SELECT s.id, s.player, s.endpoint, s.p256dh, s.auth, s.language, s.origin, COALESCE(t.occasion, '') AS occasion
		FROM push_subscriptions s LEFT JOIN alerts t ON t.game = $1 AND t.subscription = s.id WHERE s.player IN (`+players+`)`, key, whose)
}

// delivery is an occasion that a device has yet to have. Without a Word, it is only noted.
type delivery struct {
	Notice
	to       device
	occasion string
}

func (a *Alerts) deliver(ctx context.Context, due []delivery, log *slog.Logger) error {
	var sending sync.WaitGroup
	failures := make([]error, len(due))
	for i, d := range due {
		sending.Go(func() { failures[i] = a.deliverOne(ctx, d, log) })
	}
	sending.Wait()
	return soonest(failures)
}

// deliverOne notes each device by itself, so that another's failure does not have it told twice.
func (a *Alerts) deliverOne(ctx context.Context, d delivery, log *slog.Logger) error {
	if d.Word != nil {
		err := a.send(ctx, d.to.Subscription, d.Notice)
		switch {
		case errors.Is(err, errGone):
			return a.Unsubscribe(d.to.Endpoint)
		case errors.Is(err, errRefused):
			log.Warn("an alert was not sent", "error", err)
		case err != nil:
			return err
		}
	}
	return a.Store.Write(store.SQL(`INSERT INTO alerts (game, subscription, occasion) VALUES ($1, $2, $3)
		ON CONFLICT (game, subscription) DO UPDATE SET occasion = $3`, d.Key, d.to.ID, d.occasion))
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
