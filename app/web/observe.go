package web

import (
	"context"
	"log/slog"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
)

type metrics struct{ requests *prometheus.HistogramVec }

func newMetrics(registry prometheus.Registerer, hub *live.Hub) metrics {
	register := promauto.With(registry)
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "tenthousand_streams", Help: "Open event streams."},
		func() float64 { return float64(hub.Streams()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "tenthousand_watched_games", Help: "Games to which this node subscribes."},
		func() float64 { return float64(hub.Rooms()) })
	return metrics{register.NewHistogramVec(prometheus.HistogramOpts{
		Name: "tenthousand_request_seconds", Help: "Time to answer a request.", Buckets: prometheus.ExponentialBuckets(0.001, 3, 8),
	}, []string{"method", "route", "status"})}
}

// observe records a request by its route, never its path: a path may hold a
// private link, or the id of an unlisted game.
func (s *Server) observe(c *fiber.Ctx) error {
	began := time.Now()
	err := c.Next()
	if err != nil {
		err = s.Site.Fail(c, err)
	}
	took, route, status := time.Since(began), site.RouteOf(c), c.Response().StatusCode()
	s.metrics.requests.WithLabelValues(c.Method(), route, strconv.Itoa(status)).Observe(took.Seconds())
	s.Site.Log.LogAttrs(context.Background(), slog.LevelDebug, "request",
		slog.String("method", c.Method()), slog.String("route", route), slog.Int("status", status), slog.Float64("seconds", took.Seconds()))
	return err
}

func (s *Server) logPanic(c *fiber.Ctx, fault any) {
	s.Site.Log.Error("a handler panicked", "route", site.RouteOf(c), "panic", fault, "stack", string(debug.Stack()))
}

func healthy(c *fiber.Ctx) error { return c.SendString("ok\n") }

// ready does not depend on NATS, since play goes on without it.
func (s *Server) ready(c *fiber.Ctx) error {
	c.Set(fiber.HeaderCacheControl, "no-store")
	if err := s.Store.Ready(); err != nil {
		s.Site.Log.Warn("not ready", "error", err)
		return c.Status(fiber.StatusServiceUnavailable).SendString("not ready: the store is not taking writes\n")
	}
	if !s.Bus.Connected() {
		return c.SendString("ready, without NATS: moves reach other nodes' streams late\n")
	}
	return c.SendString("ready\n")
}
