package web

import (
	"context"
	"log/slog"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"tenthousand/app/web/live"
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
		err = s.fail(c, err)
	}
	took, route, status := time.Since(began), routeOf(c), c.Response().StatusCode()
	s.metrics.requests.WithLabelValues(c.Method(), route, strconv.Itoa(status)).Observe(took.Seconds())
	s.Log.LogAttrs(context.Background(), slog.LevelDebug, "request",
		slog.String("method", c.Method()), slog.String("route", route), slog.Int("status", status), slog.Float64("seconds", took.Seconds()))
	return err
}

// routeOf is "none" for a request that reached no route. Fiber gives it the
// path of the last middleware that it passed, which is that of the home page.
func routeOf(c *fiber.Ctx) string {
	if route := c.Route().Path; route != "/" || c.Path() == "/" {
		return route
	}
	return "none"
}

func healthy(c *fiber.Ctx) error { return c.SendString("ok\n") }

// ready does not depend on NATS, since play goes on without it.
func (s *Server) ready(c *fiber.Ctx) error {
	c.Set(fiber.HeaderCacheControl, "no-store")
	if err := s.Store.Ready(); err != nil {
		s.Log.Warn("not ready", "error", err)
		return c.Status(fiber.StatusServiceUnavailable).SendString("not ready: the store is not taking writes\n")
	}
	if !s.Bus.Connected() {
		return c.SendString("ready, without NATS: moves reach other nodes' streams late\n")
	}
	return c.SendString("ready\n")
}
