package node

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"tenthousand/app/backups"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// Settings are those of a node. Each flag is also a variable.
type Settings struct {
	Addr string `default:"127.0.0.1:8080" env:"TENTHOUSAND_ADDR" help:"Address to listen on. Use 0.0.0.0:8080 to let in your home network."`
	StoreSettings
	Backups        int           `default:"7" env:"TENTHOUSAND_BACKUPS" placeholder:"N" help:"Daily copies of a SQLite store to keep in backups/ in the data folder; 0 for none (default: ${default})."`
	NATSURL        string        `name:"nats-url" env:"TENTHOUSAND_NATS_URL" placeholder:"URL" help:"Use these NATS servers instead of one in this process."`
	PublicURL      string        `name:"public-url" env:"TENTHOUSAND_PUBLIC_URL" placeholder:"URL" help:"Address at which players reach the site, for links and QR codes."`
	TrustedProxies []string      `env:"TENTHOUSAND_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or ranges whose X-Forwarded headers count."`
	SiteName       string        `env:"TENTHOUSAND_SITE_NAME" placeholder:"NAME" help:"What the site calls itself, in place of Ten Thousand."`
	Contact        string        `env:"TENTHOUSAND_CONTACT" placeholder:"TEXT" help:"How players reach you, shown on /privacy: an address for mail, a URL or any text."`
	Pace           time.Duration `default:"${pace}" env:"TENTHOUSAND_PACE" help:"Time between a computer's steps; 0s for none."`
	RateLimit      bool          `default:"true" env:"TENTHOUSAND_RATE_LIMIT" help:"Limit each player and address. Switch off with --rate-limit=false."`
	DailyStorage   int           `default:"250" env:"TENTHOUSAND_DAILY_STORAGE" placeholder:"MB" help:"Megabytes that one address may store in a day; a player has a 25th of it (default: ${default})."`
	SolvePresets   bool          `default:"true" env:"TENTHOUSAND_SOLVE_PRESETS" help:"Solve the odds of classic, boxed, tavern and wild at first start, and not when first needed."`
	MetricsAddr    string        `env:"TENTHOUSAND_METRICS_ADDR" placeholder:"ADDR" help:"Serve /metrics and /debug/pprof/ on this address. Keep it private."`
	LogLevel       slog.Level    `default:"info" env:"TENTHOUSAND_LOG_LEVEL" help:"debug, info, warn or error."`

	// Now replaces the clock of games, for tests. Nil is the real one.
	Now func() time.Time `kong:"-"`
	// DrawSeed replaces the chance in the server's dice, for tests.
	DrawSeed func() engine.Seed `kong:"-"`
	// PushTransport changes how push services are reached, for tests.
	PushTransport func(*http.Transport) `kong:"-"`
}

// site checks the settings, and returns those that are the web site's.
func (s Settings) site() (site.Config, error) {
	switch {
	case s.Pace < 0:
		return site.Config{}, errors.New("--pace cannot be negative")
	case s.Backups < 0 || s.Backups > backups.MostDaily:
		return site.Config{}, fmt.Errorf("--backups is how many daily copies to keep, from 0 to %d", backups.MostDaily)
	case s.DailyStorage < 1:
		return site.Config{}, errors.New("--daily-storage must be at least 1 (to lift the limits, use --rate-limit=false)")
	}
	name, badName := s.siteName()
	public, badURL := s.publicURL()
	proxies, badProxy := s.trustedProxies()
	return site.Config{
		Now: s.Now, Name: name, PublicURL: public, TrustedProxies: proxies, RateLimit: s.RateLimit, DailyStorage: int64(s.DailyStorage) * 1e6,
	}, cmp.Or(badName, badURL, badProxy)
}

func (s Settings) backups() backups.Policy { return backups.Policy{Daily: s.Backups} }

func (s Settings) contact() string { return strings.TrimSpace(s.Contact) }

// publicURL is nil where none is set. Its error does not quote what might hold a password.
func (s Settings) publicURL() (*url.URL, error) {
	if s.PublicURL == "" {
		return nil, nil
	}
	u, err := url.Parse(s.PublicURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.Trim(u.Path, "/") != "" {
		return nil, errors.New("--public-url must be a scheme and a host alone, such as https://dice.example.org")
	}
	return u, nil
}

// Origin is the scheme and host of a node's links, for a command that has no request to go by.
func Origin(s Settings) (string, error) {
	public, err := s.publicURL()
	if err != nil {
		return "", err
	} else if public != nil {
		return public.Scheme + "://" + public.Host, nil
	}
	host, port, err := net.SplitHostPort(s.Addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port), err
}

// siteName is empty where none is set. It must fit where a player's name does.
func (s Settings) siteName() (string, error) {
	if strings.TrimSpace(s.SiteName) == "" {
		return "", nil
	}
	name, err := player.CleanName(s.SiteName)
	if err != nil {
		return "", fmt.Errorf("--site-name: %w", err)
	}
	return name, nil
}

func (s Settings) trustedProxies() ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	for _, text := range s.TrustedProxies {
		text = strings.TrimSpace(text)
		if text == "" {
			continue
		}
		prefix, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies takes addresses or ranges, such as 10.0.0.0/8, not %q", text)
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes, nil
}
