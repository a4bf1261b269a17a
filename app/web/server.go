// Package web is the HTTP side: Fiber routes whose handlers read a request, ask
// one question of the game, and render the answer.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/prometheus/client_golang/prometheus"

	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/live"
	"tenthousand/events"
)

// Config is what the server answers from, and how it is reached.
type Config struct {
	Store   *events.Store
	Bus     *events.Bus
	Games   *play.Games
	Players *player.Directory
	Odds    *odds.Tables
	Now     func() time.Time
	Log     *slog.Logger
	Metrics prometheus.Registerer

	PublicURL      *url.URL // nil to go by each request's Host
	TrustedProxies []netip.Prefix
	RateLimit      bool
	// Loopback is set when only this machine can connect. Otherwise HomeHost is
	// the server's host and port on the home network, if it has one.
	Loopback bool
	HomeHost string
}

// Server answers HTTP.
type Server struct {
	Config
	app         *fiber.App
	hub         *live.Hub
	reviews     *odds.Reviews
	limits      limits
	metrics     metrics
	exhibitions exhibitions
	longPage    chan struct{} // holds the one page about a long game that is being drawn
}

// New makes a server, which is idle until [Server.Serve].
func New(config Config) *Server {
	s := &Server{Config: config, reviews: odds.NewReviews(config.Odds), limits: newLimits(config.RateLimit), longPage: make(chan struct{}, 1)}
	streams := streamsAllowed()
	s.hub = live.NewHub(live.Config{
		Store: s.Store, Bus: s.Bus, Games: s.Games, Log: s.Log, Render: s.renderLive, AwaitsOdds: s.awaitsOdds,
		MostStreams: streams, MostPerAddress: min(s.limits.streamsPerAddress, streams/2),
	})
	s.metrics = newMetrics(config.Metrics, s.hub)
	s.app = fiber.New(fiber.Config{
		DisableStartupMessage:        true,
		DisablePreParseMultipartForm: true,
		Immutable:                    true,  // or a string that is kept turns into the next request's bytes
		ReadBufferSize:               16384, // other apps on localhost share its cookies
		BodyLimit:                    largestBody,
		ReadTimeout:                  slowestRequest,
		WriteTimeout:                 30 * time.Second,
		IdleTimeout:                  2 * time.Minute,
		ErrorHandler:                 s.fail,
	})
	s.app.Server().KeepHijackedConns = true // the hub closes its own streams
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
		served <- s.app.Listener(&steadyListener{Listener: listener, log: s.Log})
	}()
	s.hub.Run(ctx)
	if err := s.app.ShutdownWithTimeout(grace); err != nil {
		s.Log.Warn("some connections were still open at shutdown", "error", err)
	}
	listener.Close() // in case Fiber had not yet begun to use it
	return <-served
}
