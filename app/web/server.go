// Package web is the HTTP side: the server and its routes. The handlers, in a package
// for each area under internal, read a request, ask one question, and render the answer.
package web

import (
	"context"
	"net"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/warm"
	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
	"tenthousand/app/web/table"
)

// Config is what the server answers from, and how it is reached.
type Config = site.Config

// Server answers HTTP.
type Server struct {
	Config
	site    *site.Site
	app     *fiber.App
	metrics metrics
}

// New makes a server, which is idle until [Server.Serve].
func New(config Config) *Server {
	s := &Server{Config: config, site: site.New(config)}
	pusher := table.Pusher{Site: s.site}
	streams := live.Config{
		Store: s.Store, Bus: s.Bus, Games: s.Games, Log: s.Log,
		Render: pusher.Render, RenderTelevision: pusher.RenderTelevision, AwaitsOdds: pusher.AwaitsOdds, MostStreams: streamsAllowed(),
	}
	if config.RateLimit {
		streams.MostPerAddress = min(mostStreamsPerAddress, streams.MostStreams/2)
	}
	s.site.Hub = live.NewHub(streams)
	s.metrics = newMetrics(config.Metrics, s.site.Hub)
	s.app = fiber.New(fiber.Config{
		DisableStartupMessage:        true,
		DisablePreParseMultipartForm: true,
		Immutable:                    true,  // or a string that is kept turns into the next request's bytes
		ReadBufferSize:               16384, // other apps on localhost share its cookies
		BodyLimit:                    site.LargestBody,
		ReadTimeout:                  site.SlowestRequest,
		WriteTimeout:                 30 * time.Second,
		IdleTimeout:                  2 * time.Minute,
		ErrorHandler:                 s.site.Fail,
	})
	s.app.Server().KeepHijackedConns = true // the hub closes its own streams
	s.routes()
	return s
}

func onWarmStack(c *fiber.Ctx) error { return warm.Do(c.Next) }

// Serve answers on a listener until ctx ends. Then it ends the streams, which
// would otherwise never finish, and lets the requests in flight complete.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const grace = 3500 * time.Millisecond
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() {
		defer stop()
		served <- s.app.Listener(&steadyListener{Listener: listener, log: s.Log})
	}()
	var tracking sync.WaitGroup
	defer tracking.Wait()
	tracking.Go(func() { s.site.Presence.Run(ctx) })
	s.site.Hub.Run(ctx)
	if err := s.app.ShutdownWithTimeout(grace); err != nil {
		s.Log.Warn("some connections were still open at shutdown", "error", err)
	}
	listener.Close() // in case Fiber had not yet begun to use it
	return <-served
}
