// Package site is what the handlers of every area share: who is asking, what they
// sent, the limits on them, and how an answer or a failure is written.
package site

import (
	"log/slog"
	"net/netip"
	"net/url"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"tenthousand/app/account"
	"tenthousand/app/club"
	"tenthousand/app/daily"
	"tenthousand/app/memo"
	"tenthousand/app/moderation"
	"tenthousand/app/odds"
	"tenthousand/app/pairing"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/app/push"
	"tenthousand/app/puzzle"
	"tenthousand/app/rating"
	"tenthousand/app/web/live"
	"tenthousand/engine"
	"tenthousand/events/bus"
	"tenthousand/events/store"
)

// Config is what the server answers from, and how it is reached.
type Config struct {
	Store   *store.DB
	Bus     *bus.Bus
	Games   *play.Games
	Players *player.Directory
	Odds    *odds.Tables
	Alerts  *push.Alerts // without it, there are none
	Now     func() time.Time
	Log     *slog.Logger
	Metrics prometheus.Registerer

	PublicURL         *url.URL // nil to go by each request's Host
	TrustedProxies    []netip.Prefix
	RateLimit         bool
	PostgreSQL        bool   // is the store, which keeps erased names in its files
	DailyStorage      int64  // bytes for an address under RateLimit
	SiteName, Contact string // the operator's, or empty
	// Loopback is set when only this machine can connect. Otherwise HomeHost is
	// the server's host and port on the home network, if it has one.
	Loopback bool
	HomeHost string
}

// Site is one node's side of every request.
type Site struct {
	Config
	Hub      *live.Hub
	Clubs    *club.Clubs
	Boards   *daily.Boards
	Desk     *pairing.Desk
	Presence *presence.Tracker
	Reviews  *odds.Reviews
	Ratings  *rating.Ratings
	Puzzles  *puzzle.Book
	Accounts *account.Accounts
	Office   *moderation.Office
	Audits   *memo.Cache[Audited, int] // the first event that is wrong, or 0

	limits   limits
	longPage chan struct{} // holds the one page about a long game that is being drawn
}

// Audited is a game as it was when its dice were checked.
type Audited struct {
	Game    engine.GameID
	Version int
	Seed    string
}

// New returns a site, which still needs its Hub.
func New(config Config) *Site {
	s := &Site{
		Config: config, Clubs: club.New(config.Store, config.Now), Desk: pairing.New(config.Store, config.Games, config.Players, config.Now),
		Presence: presence.NewTracker(config.Store, config.Bus, config.Now), Reviews: odds.NewReviews(config.Odds),
		Ratings: rating.New(config.Store, config.Now), Puzzles: puzzle.NewBook(config.Store, config.Now),
		Accounts: account.New(config.Store, config.Players, config.Games, config.Now), Office: moderation.New(config.Store, config.Players, config.Games, config.Now),
		Boards: daily.New(config.Store, config.Now), Audits: memo.New[Audited, int](1024), longPage: make(chan struct{}, 1),
	}
	if config.RateLimit {
		s.limits = newLimits(config)
		s.Games.EnforceLimits()
	}
	return s
}
