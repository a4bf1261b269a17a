package faults

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/events/storetest"
)

func nginx(t *testing.T) string {
	for _, name := range []string{"nginx", "/usr/sbin/nginx"} {
		if program, err := exec.LookPath(name); err == nil {
			return program
		}
	}
	storetest.Missing(t, "nginx")
	return ""
}

// inCompose is what a pattern's group matches in compose.yaml.
func inCompose(t *testing.T, pattern string) string {
	t.Helper()
	compose, err := os.ReadFile("../../../compose.yaml")
	check(t, err)
	found := regexp.MustCompile(pattern).FindSubmatch(compose)
	if found == nil {
		t.Fatalf("compose.yaml no longer has %s", pattern)
	}
	return string(found[1])
}

func addressOf(node *processtest.Process) string { return strings.TrimPrefix(node.URL, "http://") }

type nginxProxy struct {
	*processtest.Process
	pidFile string
}

// startProxy runs the configuration in compose.yaml, with one worker, its addresses and
// folder changed, and any edits. It returns once compose's health check would pass.
func startProxy(t *testing.T, program string, first, second *processtest.Process, edits ...[2]string) nginxProxy {
	config := inCompose(t, `(?s)content: \|\n(.*)`)
	health := inCompose(t, `(?s)\n  proxy:.*?--spider, "(.*?)"`)
	folder, port := t.TempDir(), freePorts(t)
	address, inside := "127.0.0.1:"+port[0], "127.0.0.1:"+port[1]
	for _, change := range append(edits, [][2]string{
		{"$$", "$"}, {" /tmp/", " " + folder + "/"}, {"listen 8080", "listen " + address}, {"127.0.0.1:8081", inside},
		{"worker_processes auto", "worker_processes 1"},
		{"172.29.100.11:8080", addressOf(first)}, {"172.29.100.12:8080", addressOf(second)},
	}...) {
		if !strings.Contains(config, change[0]) {
			t.Fatalf("the proxy's configuration no longer has %q", change[0])
		}
		config = strings.ReplaceAll(config, change[0], change[1])
	}
	file := filepath.Join(folder, "nginx.conf")
	check(t, os.WriteFile(file, []byte(config), 0o600))

	proxy := processtest.Launch(t, exec.Command(program, "-e", "stderr", "-c", file, "-g", "daemon off;"))
	t.Cleanup(func() { proxy.Terminate() }) // killing it would leave its workers behind
	proxy.URL = "http://" + address
	checker := apptest.NewClient(t, strings.NewReplacer("127.0.0.1:8080", address, "127.0.0.1:8081", inside).Replace(health))
	apptest.Await(t, "the proxy's health check passes", func() bool {
		if strings.Contains(proxy.Log(), "[emerg]") {
			t.Fatal(proxy.Log())
		}
		reply, err := checker.Try(http.MethodGet, "", "")
		return err == nil && reply.Status == http.StatusOK
	})
	return nginxProxy{proxy, filepath.Join(folder, "nginx.pid")}
}

func freePorts(t *testing.T) (ports [2]string) {
	for ports[0] == ports[1] {
		ports = [2]string{strconv.Itoa(storetest.FreePort(t)), strconv.Itoa(storetest.FreePort(t))}
	}
	return ports
}

func awaitEnd(stream *apptest.Stream) {
	for open := true; open; {
		_, open = stream.Next()
	}
}

func TestNginxStopsOnComposesSignalWhileAStreamIsOpen(t *testing.T) {
	slow(t)
	t.Parallel()
	program, node := nginx(t), processtest.Node(t, storetest.SQLite(t))
	proxy := startProxy(t, program, node, node)
	me := apptest.NewClient(t, proxy.URL)
	stream := me.Stream(me.Create(longGame))
	master, err := os.FindProcess(proxy.PID())
	check(t, err)
	_, err = os.Stat(proxy.pidFile)
	check(t, err)

	signals := map[string]os.Signal{"SIGQUIT": syscall.SIGQUIT, "SIGTERM": syscall.SIGTERM}
	check(t, master.Signal(signals[inCompose(t, `stop_signal: (\w+)`)]))

	awaitEnd(stream)
	apptest.Await(t, "nginx ends", func() bool {
		_, err := os.Stat(proxy.pidFile)
		return errors.Is(err, fs.ErrNotExist)
	})
}

func TestNginxStaysHealthyOnceItHasACertificate(t *testing.T) {
	slow(t)
	t.Parallel()
	program, node := nginx(t), processtest.Node(t, storetest.SQLite(t))
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback, and a client that trusts it
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	check(t, err)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	file := filepath.Join(t.TempDir(), "site.pem")
	check(t, os.WriteFile(file, both, 0o600))

	secured := fmt.Sprintf("listen 8080 ssl; ssl_certificate %[1]q; ssl_certificate_key %[1]q;", file)
	proxy := startProxy(t, program, node, node, [2]string{"listen 8080;", secured})

	apptest.NewClient(t, "https://"+addressOf(proxy.Process)).Through(lender.Client().Transport).Get("/").Want(http.StatusOK)
}

func TestTheComposeArrangementPlaysOnWhenANodeIsKilled(t *testing.T) {
	slow(t)
	t.Parallel()
	program, store := nginx(t), storetest.Postgres(t)
	flags := []string{"--nats-url=" + storetest.NATS(t).URL, "--trusted-proxies=127.0.0.1", "--rate-limit=true"}
	first, second := processtest.Launch(t, processtest.Command(t, store, flags...)), processtest.Launch(t, processtest.Command(t, store, flags...))
	proxy := startProxy(t, program, first.Await(), second.Await())
	if output, err := exec.Command(processtest.Program(t), "ready", "--addr", strings.TrimPrefix(first.URL, "http://")).CombinedOutput(); err != nil {
		t.Fatalf("the health check: %v: %s", err, output)
	}

	// A buffering proxy would hold back the one frame that each move makes.
	me := apptest.NewClient(t, proxy.URL)
	game := me.Post("/games", longGame, "Origin", proxy.URL).Location()
	streams := []*apptest.Stream{me.Stream(game), me.Stream(game)}
	for range 4 {
		me.Move(game, me.Game(game))
		for _, stream := range streams {
			stream.At(me.Game(game).Version)
		}
	}
	invitation := me.Create("seat=me&seat=open")
	me.Get(invitation, "X-Forwarded-Host", "forged.invalid").Want(http.StatusOK, proxy.URL+invitation).Lacks("forged")

	party := startParty(t, proxy.URL)
	first.Kill()
	secret := string(player.NewToken())
	for range 4 {
		me.Get("/link/" + secret).Want(http.StatusNotFound)
	}
	party.awaitMoves()
	party.account(proxy.URL)

	log := proxy.Log()
	if strings.Contains(log, secret) || strings.Contains(log, "/games") {
		t.Errorf("the proxy logs paths:\n%s", log)
	}
	for _, node := range []*processtest.Process{first, second} {
		if !strings.Contains(log, "303 "+strings.TrimPrefix(node.URL, "http://")) {
			t.Errorf("no post went to %s:\n%s", node.URL, log)
		}
	}
}
