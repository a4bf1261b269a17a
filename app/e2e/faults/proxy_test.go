package faults

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/events/storetest"
)

func awaitEnd(stream *apptest.Stream) {
	for open := true; open; {
		_, open = stream.Next()
	}
}

func TestCaddyPassesOnAFormAsItWasSentAndSaysItselfWhereTheSiteIs(t *testing.T) {
	overHTTPAndHTTPS(t, func(t *testing.T, proxy *caddy) {
		proxy.beforeNode()
		me := proxy.visitor("127.0.0.1")
		forged := []string{"X-Forwarded-Host", "forged.invalid", "X-Forwarded-Proto", map[bool]string{true: "http", false: "https"}[proxy.https]}

		created := me.Post("/games", "seat=me&seat=open", append(forged, "Origin", proxy.URL)...)

		if cookie, err := http.ParseSetCookie(created.Header.Get("Set-Cookie")); err != nil || cookie.Secure != proxy.https {
			t.Errorf("the cookie is %v (%v)", cookie, err)
		}
		me.Get(created.Location(), forged...).Want(http.StatusOK, proxy.URL+created.Location()).Lacks("forged")
		me.Get(me.Create(longGame+"&seat_name=&seat_name={env.HOME}")).Want(http.StatusOK, "{env.HOME}")
		me.Post("/games", longGame+"&padding="+strings.Repeat("x", 20_000)).Want(http.StatusRequestEntityTooLarge)
	})
}

func TestCaddyPassesOnTwelveStreamsAndStopsWhileTheyAreOpen(t *testing.T) {
	overHTTPAndHTTPS(t, func(_ *testing.T, proxy *caddy) {
		proxy.beforeNode()
		me := proxy.visitor("127.0.0.1")
		game := me.Create(longGame)
		var streams []*apptest.Stream
		for range 12 {
			streams = append(streams, me.Stream(game))
		}

		// A buffering proxy would hold back the one frame that each move makes.
		for range 4 {
			me.Move(game, me.Game(game))
			version := me.Game(game).Version
			for _, stream := range streams {
				stream.At(version)
			}
		}

		proxy.Terminate()
		for _, stream := range streams {
			awaitEnd(stream)
		}
	})
}

// An address may have ten games of computers at once, and at this pace none ends.
const (
	exhibition = "seat=easy&seat=easy&seat=easy"
	allowed    = 10
)

var limited = []string{"--rate-limit=true", "--pace=1h"}

func TestBehindCaddyEachAddressHasItsOwnLimitsWhateverItClaims(t *testing.T) {
	overHTTPAndHTTPS(t, func(_ *testing.T, proxy *caddy) {
		proxy.beforeNode(limited...)
		// The node trusts this address, so it would believe any claim that Caddy let through.
		claiming := func(n int) apptest.Reply {
			return proxy.visitor("127.0.0.1").Post("/games", exhibition, "X-Forwarded-For", fmt.Sprint("198.18.0.", n))
		}
		for n := range allowed {
			claiming(n).Want(http.StatusSeeOther)
		}
		claiming(allowed).Want(http.StatusTooManyRequests)
		proxy.visitor("127.0.0.2").Create(exhibition)
	})
}

func TestCaddyTakesAVisitorsAddressFromAProxyThatItIsToldToTrust(t *testing.T) {
	proxy := newCaddy(t, false)
	proxy.add("trusted_proxies 127.0.0.2", "lb_try_duration")
	proxy.beforeNode(append([]string{"--trusted-proxies=127.0.0.2"}, limited...)...)
	through := func(front, visitor string) apptest.Reply {
		return proxy.visitor(front).Post("/games", exhibition, "X-Forwarded-For", visitor)
	}
	for range allowed {
		through("127.0.0.2", "198.18.0.1").Want(http.StatusSeeOther)
	}
	through("127.0.0.2", "198.18.0.1").Want(http.StatusTooManyRequests)
	through("127.0.0.2", "198.18.0.2").Want(http.StatusSeeOther)
	through("127.0.0.3", "198.18.0.1").Want(http.StatusSeeOther)
}

func TestCaddyServesACertificateThatItIsGiven(t *testing.T) {
	proxy := newCaddy(t, false)
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback, and a client that trusts it
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	check(t, err)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	file := filepath.Join(t.TempDir(), "site.pem")
	check(t, os.WriteFile(file, both, 0o600))

	proxy.add(fmt.Sprintf("tls %[1]q %[1]q", file), "reverse_proxy")
	proxy.launch([]string{processtest.Node(t, storetest.MigratedSQLite(t)).URL})

	proxy.awaitServing(apptest.NewClient(t, "https://"+proxy.address).Through(lender.Client().Transport))
}

func TestCaddyNeverSendsAPostAgainThatANodeDiedOn(t *testing.T) {
	overHTTPAndHTTPS(t, func(t *testing.T, proxy *caddy) {
		var received atomic.Int64
		dying := func() string {
			node := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				if r.Method == http.MethodPost {
					_, _ = io.Copy(io.Discard, r.Body) // it counts even if it is cut short
					received.Add(1)
					panic(http.ErrAbortHandler)
				}
			}))
			t.Cleanup(node.Close)
			return node.URL
		}
		proxy.before(dying(), dying())

		for _, form := range []string{longGame, ""} {
			proxy.visitor("127.0.0.1").Post("/games", form).Want(http.StatusBadGateway)
			if n := received.Swap(0); n != 1 {
				t.Errorf("%q was received %d times", form, n)
			}
		}
	})
}

// twoNodes start together, as in compose.
func twoNodes(t *testing.T) (first, second *processtest.Process) {
	store := storetest.Postgres(t)
	flags := []string{"--nats-url=" + storetest.NATS(t).URL, "--trusted-proxies=127.0.0.1", "--rate-limit=true", "--log-level=debug"}
	first = processtest.Launch(t, processtest.Command(t, store, flags...))
	second = processtest.Launch(t, processtest.Command(t, store, flags...))
	return first.Await(), second.Await()
}

func TestTheComposeArrangementUsesBothNodesAndPlaysOnWhenOneIsKilled(t *testing.T) {
	proxy := newCaddy(t, false)
	first, second := twoNodes(t)
	proxy.before(first.URL, second.URL)
	party := startParty(t, proxy.URL)
	apptest.Await(t, "both nodes have taken moves", func() bool {
		return strings.Contains(first.Log(), "/games/:id/roll") && strings.Contains(second.Log(), "/games/:id/roll")
	})

	first.Kill()

	party.awaitMoves()
	party.account(proxy.URL)
	if log := proxy.Log(); strings.Contains(log, "/games") {
		t.Error("Caddy logs a path")
	}
}

func TestCaddySkipsADeadNodeAndLogsNoPrivateLinkWithoutAny(t *testing.T) {
	proxy := newCaddy(t, true)
	first, second := twoNodes(t)
	proxy.before(first.URL, second.URL)
	me, secret := proxy.visitor("127.0.0.1"), string(player.NewToken())
	game := me.Create(longGame)
	link, referer := "/link/"+secret, []string{"Referer", proxy.URL + game}

	// Until its next health check, Caddy first tries half of these on the dead node.
	first.Kill()
	for range 8 {
		me.Get(link, referer...).Want(http.StatusNotFound)
		me.Create(longGame)
	}
	stream := me.Stream(game)
	me.Move(game, me.Game(game))
	stream.At(me.Game(game).Version)

	second.Kill()
	awaitEnd(stream)
	if reply := me.Get(link, referer...); reply.Status != http.StatusBadGateway && reply.Status != http.StatusServiceUnavailable {
		t.Fatalf("status %d without a node", reply.Status)
	}
	apptest.Await(t, "Caddy logs the failure", func() bool { return strings.Contains(proxy.Log(), `"logger":"http.log.error`) })
	if log := proxy.Log(); strings.Contains(log, secret) || strings.Contains(log, "/games") {
		t.Error("Caddy logs a path or a Referer")
	}
}
