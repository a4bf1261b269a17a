// Package node wires one running copy of the product together, and shuts it down in order.
package node

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"tenthousand/app/backups"
	"tenthousand/app/web"
	"tenthousand/app/web/site"
	"tenthousand/events/bus"
	"tenthousand/events/store"
)

// Node is one running copy of the product.
type Node struct {
	settings Settings
	log      *slog.Logger
	homeHost string
	listener net.Listener
	monitor  *monitor
	services *Services
	backups  *backups.Keeper // nil on PostgreSQL
	server   *web.Server
	closers  []func()
}

// Open takes hold of all that a node needs, so that whatever is wrong shows
// before it says that it is up. The caller must then call [Node.Run].
func Open(ctx context.Context, settings Settings, log *slog.Logger) (*Node, error) {
	if settings.Now == nil {
		settings.Now = time.Now
	}
	n := &Node{settings: settings, log: log}
	if err := n.open(ctx); err != nil {
		n.close()
		return nil, err
	}
	return n, nil
}

func (n *Node) open(ctx context.Context) error {
	config, err := n.settings.site()
	if err != nil {
		return err
	}
	n.listener, err = listen(n.settings.Addr, "--addr")
	if err != nil {
		return err
	}
	n.closers = append(n.closers, func() { n.listener.Close() })
	if len(config.TrustedProxies) == 0 { // behind a proxy, this node's own address is of no use to friends
		config.Loopback, n.homeHost = reach(n.listener)
	}
	n.monitor, err = openMonitor(n.settings.MetricsAddr)
	if err != nil {
		return err
	}
	n.closers = append(n.closers, n.monitor.close)

	db, err := n.openStore(ctx)
	if err != nil {
		return err
	}
	messenger, err := n.openBus()
	if err != nil {
		return err
	}
	n.closers = append(n.closers, messenger.Close)

	n.services = newServices(db, messenger, n.settings, n.log)
	metrics := n.monitor.watch(messenger)
	metrics.MustRegister(n.services.activity)
	if n.settings.DatabaseURL == "" {
		n.backups, err = backups.In(n.settings.Data, n.settings.Now, n.log).Keeper(ctx, db, n.settings.backups())
		if err != nil {
			return err
		}
		metrics.MustRegister(backupMetrics{n.backups})
	}
	config.Players, config.Tournaments, config.Log, config.HomeHost = n.services.Players, n.services.Tournaments, n.log, n.homeHost
	n.server = newServer(n.services, n.backups, site.New(config), n.settings, metrics)
	return nil
}

func (n *Node) openStore(ctx context.Context) (*store.DB, error) {
	db, err := n.settings.open(ctx, n.settings.Now, n.log)
	if err != nil {
		return nil, err
	}
	n.closers = append(n.closers, func() { db.Close() })
	err = db.Ready()
	if errors.Is(err, store.ErrReadOnly) || errors.Is(err, store.ErrNewerStore) {
		return nil, err
	} else if err != nil { // it may pass, as a rebuild or a full disk does
		n.log.Warn("not ready", "error", err)
	}
	return db, nil
}

func (n *Node) openBus() (*bus.Bus, error) {
	if n.settings.NATSURL == "" {
		return bus.Embedded()
	}
	return bus.Connect(n.settings.NATSURL, n.log)
}

// Run serves until ctx ends, or a newer release migrates the store, which is an error. Then
// streams end, moves in flight finish, and only after those do the bus and the store close.
func (n *Node) Run(ctx context.Context) error {
	defer n.close()
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	s := n.services
	background.Go(func() { stop(s.Store.AwaitLoss(ctx)) })
	background.Go(func() { s.Runner.Run(ctx) })
	background.Go(func() { s.Players.Run(ctx, n.settings.Now, n.log) })
	background.Go(func() { s.Presence.Run(ctx) })
	background.Go(func() { s.Jobs.Run(ctx, n.log) })
	background.Go(func() { s.Alerts.Run(ctx, s.Games, n.log) })
	background.Go(func() { s.DealAlerts.Run(ctx, s.Games, n.log) })
	background.Go(func() { s.Reminders.Run(ctx, s.Games, n.log) })
	background.Go(func() { s.Tournaments.Run(ctx, n.log) })
	background.Go(func() { s.Ratings.Run(ctx, n.log) })
	background.Go(func() { n.monitor.serve(ctx) })
	if n.backups != nil {
		background.Go(func() { n.backups.Run(ctx) })
	}
	background.Go(func() {
		if n.settings.SolvePresets {
			s.Odds.SolvePresets(ctx)
		}
		s.Odds.Run(ctx, n.log)
	})
	err := n.server.Serve(ctx, n.listener)
	if cause := context.Cause(ctx); errors.Is(cause, store.ErrNewerStore) || errors.Is(cause, store.ErrMoved) {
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
func (n *Node) HomeHost() string { return n.homeHost }

// MetricsURL is where this machine reaches the metrics, or "" where they are off.
func (n *Node) MetricsURL() string {
	if n.monitor.listener == nil {
		return ""
	}
	return localURL(n.monitor.listener) + "/metrics"
}
