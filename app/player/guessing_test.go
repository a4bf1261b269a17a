package player_test

import (
	"fmt"
	"net/http"
	"path"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
)

const (
	wrongCode = "/link/AAAAAAAA"
	// The allowances of wrong codes.
	forVisitor, forAddress, forSite = 10, 40, 500
)

func from(n int) []string { return []string{"X-Forwarded-For", fmt.Sprintf("2001:db8:%x::1", n)} }

func behindAProxy(s *node.Settings) { s.RateLimit, s.TrustedProxies = true, []string{"127.0.0.1"} }

// guessAtOnce sends wrong codes without a cookie, to each node in turn, and counts those that got a verdict.
func guessAtOnce(t *testing.T, guesses int, address func(n int) int, nodes ...*apptest.Site) int {
	const together = 16
	var answered atomic.Int64
	var all sync.WaitGroup
	for first := range together {
		all.Go(func() {
			for n := first; n < guesses; n += together {
				guesser := nodes[n%len(nodes)].Visitor()
				switch reply, err := guesser.Try(http.MethodGet, wrongCode, "", from(address(n))...); {
				case err == nil && reply.Status == http.StatusNotFound:
					answered.Add(1)
				case err != nil || reply.Status != http.StatusTooManyRequests:
					t.Errorf("a guess got %d (%v)", reply.Status, err)
				}
				guesser.Forget()
			}
		})
	}
	all.Wait()
	return int(answered.Load())
}

func TestEveryWayOfTestingACodeIsCountedAndARightOneIsFree(t *testing.T) {
	site := apptest.Limited(t, "127.0.0.1")
	link, scanned := newCode(site.Named("Ann"))
	for n, way := range []struct{ method, path, form string }{
		{"GET", wrongCode, ""}, {"HEAD", wrongCode, ""}, {"POST", wrongCode, ""}, {"POST", "/link", "code=aaaa-aaaa"}, {"GET", "own", ""},
	} {
		guesser := site.Named("Guesser")
		if way.path == "own" {
			way.path = guesser.Post("/me/link", "").Location() + "?then=" + path.Base(wrongCode)
		}
		for range forVisitor {
			for range 5 {
				guesser.Get(link, from(n)...).Want(200)
			}
			if _, err := guesser.Try(way.method, way.path, way.form, from(n)...); err != nil {
				t.Fatal(err)
			}
		}
		guesser.Get(link, from(n)...).Want(429, "Too many wrong codes from here").WantHeader("Retry-After", "120").Lacks("Ann")
		guesser.Post(link, "", from(n)...).Want(429)
		guesser.Get(scanned, from(n)...).Want(200)
	}
}

func TestOneGuesserWithoutCookiesHasOnlyTheirAddresssShare(t *testing.T) {
	site := apptest.Limited(t, "127.0.0.1")
	link, _ := newCode(site.Named("Ann"), from(1)...)
	if answered := guessAtOnce(t, 5*forAddress, func(int) int { return 2 }, site); answered != forAddress {
		t.Errorf("%d guesses were answered", answered)
	}
	site.Visitor().Post(link, "", from(2)...).Want(429)
	site.Visitor().Post(link, "", from(3)...).Want(303)
}

func TestGuessesFromEverywhereMeetOneLimitWhichLocksNobodyOut(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		const home, away = 5000, 5001
		other := apptest.Start(t, site.Store, behindAProxy, func(s *node.Settings) { s.Now = site.Clock.Now })
		if answered := guessAtOnce(t, forSite+100, func(n int) int { return n }, site, other); answered != forSite {
			t.Errorf("%d guesses were answered", answered)
		}
		ann := site.Named("Ann")
		link, scanned := newCode(ann, from(home)...)
		right, wrong := other.Visitor().Get(link, from(away)...).Want(429, "Scan the QR code"), other.Visitor().Get(wrongCode, from(away)...)
		if right.Text("main") != wrong.Want(429).Text("main") {
			t.Errorf("a right code is refused with %q, and a wrong one with %q", right.Text("main"), wrong.Text("main"))
		}
		other.Visitor().Get(scanned, from(away)...).Want(200, "Play as Ann")
		other.Visitor().Post(ann.Post("/me/link", "").Location(), "", from(away)...).Want(303)
		other.Visitor().Post(link, "", from(home)...).Want(303)

		link, _ = newCode(ann, from(home)...)
		site.Clock.Advance(5 * time.Second)
		site.Visitor().Get(link, from(away)...).Want(200)
		site.Visitor().Get(wrongCode, from(away)...).Want(404)
		site.Visitor().Get(wrongCode, from(away)...).Want(429)
	}, behindAProxy)
}

func TestWithoutRateLimitsNoGuessIsCounted(t *testing.T) {
	site := apptest.One(t)
	if answered := guessAtOnce(t, forSite+20, func(int) int { return 1 }, site); answered != forSite+20 {
		t.Errorf("%d guesses were answered", answered)
	}
}
