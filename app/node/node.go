// Package node wires one running copy of the product together, and shuts it down in order.
package node

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"tenthousand/app/account"
	"tenthousand/app/club"
	"tenthousand/app/figures"
	"tenthousand/app/jobs"
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/push"
	"tenthousand/app/rating"
	"tenthousand/app/web"
	"tenthousand/events/bus"
	"tenthousand/events/store"
)

// Node is one running copy of the product.
type Node struct {
	settings Settings
	config   web.Config
	server   *web.Server
	jobs     *jobs.Queue
	ratings  *rating.Ratings
	listener net.Listener
	monitor  *monitor
	closers  []func()
}

// Open takes hold of all that a node needs, so that whatever is wrong shows
// before it says that it is up. The caller must then call [Node.Run].
func Open(ctx context.Context, settings Settings, log *slog.Logger) (*Node, error) {
	n := &Node{settings: settings, config: web.Config{Log: log, Now: settings.Now, RateLimit: settings.RateLimit}}
	if err := n.open(ctx); err != nil {
		n.close()
		return nil, err
	}
	return n, nil
}

func (n *Node) open(ctx context.Context) (err error) {
	c, settings := &n.config, n.settings
	if c.Now == nil {
		c.Now = time.Now
	}
	if settings.Pace < 0 {
		return errors.New("--pace cannot be negative")
	}
	if settings.DailyStorage < 1 {
		return errors.New("--daily-storage must be at least 1 (to lift the limits, use --rate-limit=false)")
	}
	c.Contact, c.DailyStorage = strings.TrimSpace(settings.Contact), int64(settings.DailyStorage)*1e6
	c.PostgreSQL = settings.DatabaseURL != ""
	if c.SiteName, err = settings.siteName(); err != nil {
		return err
	}
	if c.PublicURL, err = settings.publicURL(); err != nil {
		return err
	}
	if c.TrustedProxies, err = settings.trustedProxies(); err != nil {
		return err
	}

	if n.listener, err = listen(settings.Addr, "--addr"); err != nil {
		return err
	}
	n.closers = append(n.closers, func() { n.listener.Close() })
	if len(c.TrustedProxies) == 0 { // behind a proxy, this node's own address is of no use to friends
		c.Loopback, c.HomeHost = reach(n.listener)
	}

	if n.monitor, err = openMonitor(settings.MetricsAddr); err != nil {
		return err
	}
	n.closers = append(n.closers, n.monitor.close)

	if c.Store, err = settings.open(ctx); err != nil {
		return err
	}
	n.closers = append(n.closers, func() { c.Store.Close() })
	if err := c.Store.Ready(); errors.Is(err, store.ErrReadOnly) || errors.Is(err, store.ErrNewerStore) {
		return err
	} else if err != nil { // it may pass, as a rebuild or a full disk does
		c.Log.Warn("not ready", "error", err)
	}

	if settings.NATSURL == "" {
		c.Bus, err = bus.Embedded()
	} else {
		c.Bus, err = bus.Connect(settings.NATSURL, c.Log)
	}
	if err != nil {
		return err
	}
	n.closers = append(n.closers, c.Bus.Close)

	c.Metrics = n.monitor.watch(c.Bus)
	c.Players, c.Odds = player.NewDirectory(c.Store), odds.NewTables(c.Store)
	n.jobs = jobs.New(c.Store,
		account.Sparing(c.Store, c.Odds.Grading()), account.Sparing(c.Store, n.studying()), account.Sparing(c.Store, rating.Tallying()),
		figures.Correcting())
	activity := newActivity(c.Players, n.jobs, c.Now)
	c.Metrics.MustRegister(activity)
	n.ratings = rating.New(c.Store, c.Now)
	c.Alerts = push.New(push.Config{Store: c.Store, Now: c.Now, Contact: c.Contact, Word: n.wordAlert, Transport: settings.PushTransport})
	c.Games = play.New(play.Config{
		Store: c.Store, Bus: c.Bus, Players: c.Players, Odds: c.Odds, Now: c.Now, Pace: settings.Pace,
		Jobs: n.jobs, Keeper: club.New(c.Store, c.Now), Herald: c.Alerts, Stored: activity.count,
	})
	n.server = web.New(*c)
	return nil
}

// Run serves until ctx ends, or a newer release migrates the store, which is an error. Then
// streams end, moves in flight finish, and only after those do the bus and the store close.
func (n *Node) Run(ctx context.Context) error {
	defer n.close()
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	c := n.config
	background.Go(func() { stop(c.Store.AwaitNewerRelease(ctx)) })
	background.Go(func() { c.Games.Run(ctx, c.Log) })
	background.Go(func() { n.jobs.Run(ctx, c.Log) })
	background.Go(func() { c.Alerts.Run(ctx, c.Games, c.Log) })
	background.Go(func() { n.ratings.Run(ctx, c.Log) })
	background.Go(func() { _ = c.Players.FindAuthors(ctx) }) // whoever needs it done finishes it
	background.Go(func() { n.monitor.serve(ctx) })
	background.Go(func() {
		if n.settings.SolvePresets {
			c.Odds.SolvePresets(ctx)
		}
		c.Odds.Run(ctx, c.Log)
	})
	err := n.server.Serve(ctx, n.listener)
	if cause := context.Cause(ctx); errors.Is(cause, store.ErrNewerStore) {
		return fmt.Errorf("stopped serving: %w", cause)
	}
	return err
}

func (n *Node) close() {
	for _, closer := range slices.Backward(n.closers) {
		closer()
	}
}

// URL is where this machine reaches the node.
func (n *Node) URL() string { return localURL(n.listener) }

// HomeHost is the node's host and port on the home network, or "".
func (n *Node) HomeHost() string { return n.config.HomeHost }

// MetricsURL is where this machine reaches the metrics, or "" where they are off.
func (n *Node) MetricsURL() string {
	if n.monitor.listener == nil {
		return ""
	}
	return localURL(n.monitor.listener) + "/metrics"
}
