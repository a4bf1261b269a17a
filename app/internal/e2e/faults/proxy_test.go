package faults

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/internal/e2e/processtest"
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

// startProxy runs the configuration in compose.yaml, with only its addresses and folder changed.
func startProxy(t *testing.T, program string, first, second *processtest.Process) *processtest.Process {
	compose, err := os.ReadFile("../../../../compose.yaml")
	check(t, err)
	_, config, _ := strings.Cut(string(compose), "content: |\n")
	folder, address := t.TempDir(), fmt.Sprintf("127.0.0.1:%d", storetest.FreePort(t))
	for _, change := range [][2]string{
		{"$$", "$"}, {" /tmp/", " " + folder + "/"}, {"listen 8080", "listen " + address},
		{"172.29.100.11:8080", strings.TrimPrefix(first.URL, "http://")},
		{"172.29.100.12:8080", strings.TrimPrefix(second.URL, "http://")},
	} {
		if !strings.Contains(config, change[0]) {
			t.Fatalf("the proxy's configuration no longer has %q", change[0])
		}
		config = strings.ReplaceAll(config, change[0], change[1])
	}
	file := filepath.Join(folder, "nginx.conf")
	check(t, os.WriteFile(file, []byte(config), 0o600))

	proxy := processtest.Launch(t, exec.Command(program, "-e", "stderr", "-c", file, "-g", "daemon off; master_process off;"))
	proxy.URL = "http://" + address
	client := apptest.NewClient(t, proxy.URL)
	apptest.Await(t, "the proxy answers", func() bool {
		if strings.Contains(proxy.Log(), "[emerg]") {
			t.Fatal(proxy.Log())
		}
		_, err := client.Try(http.MethodGet, "/healthz", "")
		return err == nil
	})
	return proxy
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
