// Package web is the HTTP side: the server and its routes. The handlers, in a package
// for each area, read a request, ask one question, and render the answer.
package web

import (
	"context"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/prometheus/client_golang/prometheus"

	"tenthousand/app/warm"
	"tenthousand/app/web/admin"
	"tenthousand/app/web/clubs"
	"tenthousand/app/web/deals"
	"tenthousand/app/web/front"
	"tenthousand/app/web/history"
	"tenthousand/app/web/learn"
	"tenthousand/app/web/live"
	"tenthousand/app/web/meet"
	"tenthousand/app/web/people"
	"tenthousand/app/web/programs"
	"tenthousand/app/web/setup"
	"tenthousand/app/web/site"
	"tenthousand/app/web/table"
	"tenthousand/app/web/tournaments"
	"tenthousand/events/bus"
	"tenthousand/events/store"
)

// Config is what the server answers from.
type Config struct {
	Site    *site.Site
	Hub     *live.Hub
	Store   *store.DB
	Bus     *bus.Bus
	Metrics prometheus.Registerer

	Front   *front.Handlers
	Setup   *setup.Handlers
	Table   *table.Handlers
	History *history.Handlers
	Learn   *learn.Handlers
	Meet    *meet.Handlers
	Clubs   *clubs.Handlers
	Deals   *deals.Handlers
	People  *people.Handlers
	Admin   *admin.Handlers

	Programs    *programs.Handlers
	Tournaments *tournaments.Handlers
}

// Server answers HTTP.
type Server struct {
	Config
	app     *fiber.App
	metrics metrics
	silent  silentConns
}

// New makes a server, which is idle until [Server.Serve].
func New(config Config) *Server {
	s := &Server{Config: config, metrics: newMetrics(config.Metrics, config.Hub)}
	s.app = fiber.New(fiber.Config{
		DisableStartupMessage:        true,
		DisablePreParseMultipartForm: true,
		Immutable:                    true,  // or a string that is kept turns into the next request's bytes
		ReadBufferSize:               16384, // other apps on localhost share its cookies
		ReadTimeout:                  site.SlowestRequest,
		WriteTimeout:                 slowestAnswer,
		IdleTimeout:                  2 * time.Minute,
		ErrorHandler:                 s.refuseUnread, // observe answers the errors of handlers
	})
	s.app.Server().KeepHijackedConns = true // the hub closes its own streams
	s.app.Server().ConnState = s.silent.note
	s.app.Server().HeaderReceived = site.LimitBody
	s.routes()
	return s
}

// Serve answers on a listener until ctx ends. Then it ends the streams, which
// would otherwise never finish, and lets the requests in flight complete.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const grace = 3500 * time.Millisecond
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() {
		defer stop()
		defer s.silent.hurry()
		served <- s.app.Listener(&steadyListener{Listener: listener, log: s.Site.Log})
	}()
	s.Hub.Run(ctx)
	if err := s.app.ShutdownWithTimeout(grace); err != nil {
		s.Site.Log.Warn("some connections were still open at shutdown", "error", err)
	}
	listener.Close() // in case Fiber had not yet begun to use it
	return <-served
}

func onWarmStack(c *fiber.Ctx) error { return warm.Do(c.Next) }
