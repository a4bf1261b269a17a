// Package site is what the handlers of every area share: who is asking, what they
// sent, the limits on them, and how an answer or a failure is written.
package site

import (
	"log/slog"
	"net/netip"
	"net/url"
	"time"

	"tenthousand/app/player"
	"tenthousand/app/tournament"
)

// Config is how the site is reached, and how it knows who is asking.
type Config struct {
	Players     *player.Directory
	Tournaments *tournament.Tournaments
	Now         func() time.Time
	Log         *slog.Logger

	Name           string   // the operator's for the site, or empty
	PublicURL      *url.URL // nil to go by each request's Host
	TrustedProxies []netip.Prefix
	RateLimit      bool
	DailyStorage   int64 // bytes for an address under RateLimit
	// Loopback is set when only this machine can connect. Otherwise HomeHost is
	// the server's host and port on the home network, if it has one.
	Loopback bool
	HomeHost string
}

// Site is one node's side of every request.
type Site struct {
	Config
	limits   limits
	longWork chan struct{} // holds the one request about a long game that is being answered
}

// New returns a site.
func New(config Config) *Site {
	s := &Site{Config: config, longWork: make(chan struct{}, 1)}
	if config.RateLimit {
		s.limits = newLimits(config)
	}
	return s
}
