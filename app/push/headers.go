package push

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"tenthousand/app/play"
)

const (
	longestLifetime = 24 * time.Hour // of an alert about a game without a clock
	longestPause    = 24 * time.Hour
)

// topic has a later alert replace one that is still waiting for the device. A push service reads it, so it
// differs for each subscription, and cannot be worked out or tested against a game's id without the site's key.
func topic(k keys, subscription, about string) string {
	const size = 24 // which makes the 32 characters that RFC 8030 allows
	mac := hmac.New(sha256.New, []byte(k.Private))
	mac.Write([]byte("topic " + subscription + " " + about))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:size])
}

// lifetime is how long a push service may keep an alert. A call to move ends with the time for the move.
func lifetime(g play.Game, why Reason, now time.Time) time.Duration {
	if g.MoveTime() > 0 && (why == YourTurn || why == NearlyOut) {
		return max(0, g.Due.Sub(now))
	}
	return cmp.Or(g.MoveTime(), longestLifetime)
}

// subject tells a push service whom to contact. RFC 8292 wants an https: or a mailto: URI, and Apple refuses localhost.
// The library puts "mailto:" before whatever does not begin with "https:".
func subject(origin, contact string) string {
	if isPublicSite(origin) {
		return origin
	}
	if isPublicSite(contact) {
		return contact
	}
	if to, err := mail.ParseAddress(strings.TrimPrefix(contact, "mailto:")); err == nil {
		return to.Address
	}
	_, host, _ := strings.Cut(origin, "://")
	return "https://" + host
}

func isPublicSite(address string) bool {
	site, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "https://") {
		return false
	}
	_, notIP := netip.ParseAddr(site.Hostname())
	return notIP != nil && strings.Contains(site.Hostname(), ".") && !strings.HasSuffix(site.Hostname(), ".localhost")
}

// retryAfter is when a push service will take messages again, which is now unless it says otherwise.
func retryAfter(header http.Header, now time.Time) time.Time {
	var pause time.Duration
	text := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(text, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		pause = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(text); err == nil {
		pause = date.Sub(now)
	}
	return now.Add(min(max(pause, 0), longestPause))
}
