package faults

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/events/storetest"
)

// domain is never looked up: every connection goes to loopback.
const domain = "dice.test"

type caddyProxy struct {
	*processtest.Process
	t       *testing.T
	address string
	roots   *x509.CertPool
}

// startCaddy runs the Caddyfile as it is, in front of some new nodes of one store. Its
// options keep Caddy to loopback and to a folder, and have it issue its own certificate.
func startCaddy(t *testing.T, nodes int, flags ...string) (caddyProxy, []*processtest.Process) {
	slow(t)
	t.Parallel()
	program, err := exec.LookPath("caddy")
	if err != nil {
		storetest.Missing(t, "caddy")
	}
	newStore := storetest.SQLite
	if nodes > 1 {
		newStore, flags = storetest.Postgres, append(flags, "--nats-url="+storetest.NATS(t).URL)
	}
	store := newStore(t)
	var behind []*processtest.Process
	var addresses []string
	for i := range nodes {
		behind = append(behind, processtest.Node(t, store, append(flags, "--trusted-proxies=127.0.0.1")...))
		addresses = append(addresses, addressOf(behind[i]))
	}

	folder, port := t.TempDir(), freePorts(t)
	command := exec.Command(program, "run", "--config", "../../../Caddyfile", "--adapter", "caddyfile")
	command.Env = []string{
		"HOME=" + folder, "XDG_DATA_HOME=" + folder, "XDG_CONFIG_HOME=" + folder,
		"TENTHOUSAND_DOMAIN=" + domain, "TENTHOUSAND_NODES=" + strings.Join(addresses, " "),
		"TENTHOUSAND_CADDY_OPTIONS=" + strings.Join([]string{
			"admin off", "local_certs", "skip_install_trust", "ocsp_stapling off",
			"default_bind 127.0.0.1", "https_port " + port[0], "http_port " + port[1],
		}, "\n"),
	}
	proxy := caddyProxy{processtest.Launch(t, command), t, "127.0.0.1:" + port[0], x509.NewCertPool()}
	proxy.URL = "https://" + domain
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(proxy.Log())
		}
	})
	apptest.Await(t, "Caddy has made its root certificate", func() bool {
		root, _ := os.ReadFile(filepath.Join(folder, "caddy/pki/authorities/local/root.crt")) // missing until then
		return proxy.roots.AppendCertsFromPEM(root)
	})
	first := proxy.visitor("127.0.0.1")
	apptest.Await(t, "Caddy serves the domain", func() bool {
		reply, err := first.Try(http.MethodGet, "/healthz", "")
		return err == nil && reply.Status == http.StatusOK
	})
	return proxy, behind
}

// connection speaks nothing but HTTP/2, on one socket from a loopback address.
func (p caddyProxy) connection(from string) *http.Transport {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	transport := &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, "tcp", p.address)
		},
		TLSClientConfig: &tls.Config{RootCAs: p.roots},
		Protocols:       new(http.Protocols),
		MaxConnsPerHost: 1,
		HTTP2:           &http.HTTP2Config{StrictMaxConcurrentRequests: true},
	}
	transport.Protocols.SetHTTP2(true)
	p.t.Cleanup(transport.CloseIdleConnections)
	return transport
}

func (p caddyProxy) visitor(from string) *apptest.Client {
	return apptest.NewClient(p.t, p.URL).Through(p.connection(from))
}

func TestBehindCaddyTheCookieIsSecureAndLinksAreHTTPS(t *testing.T) {
	proxy, _ := startCaddy(t, 1)
	me := proxy.visitor("127.0.0.1")
	forged := []string{"X-Forwarded-Host", "forged.invalid", "X-Forwarded-Proto", "http"}

	created := me.Post("/games", "seat=me&seat=open", append(forged, "Origin", proxy.URL)...)

	if cookie, err := http.ParseSetCookie(created.Header.Get("Set-Cookie")); err != nil || !cookie.Secure {
		t.Errorf("the cookie is %v (%v)", cookie, err)
	}
	me.Get(created.Location(), forged...).Want(http.StatusOK, proxy.URL+created.Location()).Lacks("forged")
}

func TestCaddyPassesOnTwelveStreamsOverOneConnectionAndStopsWhileTheyAreOpen(t *testing.T) {
	proxy, _ := startCaddy(t, 1)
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
}

func TestBehindCaddyEachAddressHasItsOwnLimitsWhateverItClaims(t *testing.T) {
	proxy, _ := startCaddy(t, 1, "--rate-limit=true")
	// The node trusts this address, so it would believe any claim that Caddy let through.
	connection := proxy.connection("127.0.0.1")
	for n := 0; ; n++ {
		claim := fmt.Sprintf("198.18.%d.%d", n/256, n%256)
		newcomer := apptest.NewClient(t, proxy.URL).Through(connection)
		reply := newcomer.Post("/games", longGame, "X-Forwarded-For", claim)
		if reply.Status == http.StatusTooManyRequests {
			break
		}
		if reply.Want(http.StatusSeeOther); n == 2000 {
			t.Fatal("one address has made two thousand players, by claiming to be others")
		}
	}

	// Refused with the first, a second address would get in once at most, as the allowance came back.
	for range 10 {
		proxy.visitor("127.0.0.2").Create(longGame)
	}
}

func TestBehindCaddyAFormIsPassedOnAsItWasSent(t *testing.T) {
	proxy, _ := startCaddy(t, 1)
	me := proxy.visitor("127.0.0.1")

	me.Get(me.Create("seat=me&seat=local&seat_name=&seat_name={env.HOME}")).Want(http.StatusOK, "{env.HOME}")
	me.Post("/games", longGame+"&padding="+strings.Repeat("x", 20_000)).Want(http.StatusRequestEntityTooLarge)
}

func TestCaddyPlaysOnWithoutANodeAndLogsNoPrivateLinkWithoutAny(t *testing.T) {
	proxy, nodes := startCaddy(t, 2)
	me, secret := proxy.visitor("127.0.0.1"), string(player.NewToken())
	game := me.Create(longGame)
	link, referer := "/link/"+secret, []string{"Referer", proxy.URL + game}

	// Until its next health check, Caddy first tries half of these on the dead node.
	nodes[0].Kill()
	for range 8 {
		me.Create(longGame)
		me.Get(link, referer...).Want(http.StatusNotFound)
	}
	stream := me.Stream(game)
	me.Move(game, me.Game(game))
	stream.At(me.Game(game).Version)

	nodes[1].Kill()
	awaitEnd(stream)
	if reply := me.Get(link, referer...); reply.Status != http.StatusBadGateway && reply.Status != http.StatusServiceUnavailable {
		t.Fatalf("status %d without a node", reply.Status)
	}
	apptest.Await(t, "Caddy logs the failure", func() bool { return strings.Contains(proxy.Log(), `"logger":"http.log.error`) })
	if log := proxy.Log(); strings.Contains(log, secret) || strings.Contains(log, "/games") {
		t.Error("Caddy logs a path or a Referer")
	}
}
