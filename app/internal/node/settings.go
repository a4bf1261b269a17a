package node

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

// Settings are those of a node. Each flag is also a variable.
type Settings struct {
	Addr string `default:"127.0.0.1:8080" env:"TENTHOUSAND_ADDR" help:"Address to listen on. Use 0.0.0.0:8080 to let in your home network."`
	StoreSettings
	NATSURL        string        `name:"nats-url" env:"TENTHOUSAND_NATS_URL" placeholder:"URL" help:"Use these NATS servers instead of one in this process."`
	PublicURL      string        `name:"public-url" env:"TENTHOUSAND_PUBLIC_URL" placeholder:"URL" help:"Address at which players reach the site, for links and QR codes."`
	TrustedProxies []string      `env:"TENTHOUSAND_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or ranges whose X-Forwarded headers count."`
	Pace           time.Duration `default:"1400ms" env:"TENTHOUSAND_PACE" help:"Time between a computer's steps; 0s for none."`
	RateLimit      bool          `default:"true" env:"TENTHOUSAND_RATE_LIMIT" help:"Limit each player and address. Switch off with --rate-limit=false."`
	SolvePresets   bool          `default:"true" env:"TENTHOUSAND_SOLVE_PRESETS" help:"Solve the odds of classic, boxed, tavern and wild at first start, and not when first needed."`
	MetricsAddr    string        `env:"TENTHOUSAND_METRICS_ADDR" placeholder:"ADDR" help:"Serve /metrics and /debug/pprof/ on this address. Keep it private."`
	LogLevel       slog.Level    `default:"info" env:"TENTHOUSAND_LOG_LEVEL" help:"debug, info, warn or error."`

	// Now replaces the clock of games, for tests. Nil is the real one.
	Now func() time.Time `kong:"-"`
	// PushTransport changes how push services are reached, for tests.
	PushTransport func(*http.Transport) `kong:"-"`
}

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

func (s Settings) trustedProxies() ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	for _, text := range s.TrustedProxies {
		if text = strings.TrimSpace(text); text == "" {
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
