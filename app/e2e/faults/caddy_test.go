package faults

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

// domain is never looked up: every connection goes to loopback.
const domain = "dice.test"

// caddy is the repository's Caddyfile at work, as one of compose's two services runs it.
type caddy struct {
	*processtest.Process
	t       *testing.T
	https   bool
	config  string
	address string
	roots   *x509.CertPool
}

func newCaddy(t *testing.T, https bool) *caddy {
	slow(t)
	t.Parallel()
	if _, err := exec.LookPath("caddy"); err != nil {
		storetest.Missing(t, "caddy")
	}
	return &caddy{t: t, https: https, config: inRepository(t, "Caddyfile", `(?s)(.*)`), roots: x509.NewCertPool()}
}

func overHTTPAndHTTPS(t *testing.T, test func(*testing.T, *caddy)) {
	t.Parallel()
	t.Run("http", func(t *testing.T) { test(t, newCaddy(t, false)) })
	t.Run("https", func(t *testing.T) { test(t, newCaddy(t, true)) })
}

// inRepository is what a pattern's group matches in a file.
func inRepository(t *testing.T, file, pattern string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../..", file))
	check(t, err)
	found := regexp.MustCompile(pattern).FindSubmatch(text)
	if found == nil {
		t.Fatalf("%s does not have %s", file, pattern)
	}
	return string(found[1])
}

// add puts a line into the Caddyfile, above the one that begins with some words.
func (c *caddy) add(line, above string) {
	c.config = strings.Replace(c.config, "\t"+above, "\t"+line+"\n\t"+above, 1)
}

// beforeNode starts Caddy in front of a node of its own.
func (c *caddy) beforeNode(flags ...string) {
	c.before(processtest.Node(c.t, storetest.MigratedSQLite(c.t), append([]string{"--trusted-proxies=127.0.0.1"}, flags...)...).URL)
}

// before starts Caddy in front of some nodes, and returns once it serves.
func (c *caddy) before(nodes ...string) {
	folder := c.launch(nodes)
	if c.https {
		apptest.Await(c.t, "Caddy has made its root certificate", func() bool {
			root, _ := os.ReadFile(filepath.Join(folder, "caddy/pki/authorities/local/root.crt")) // missing until then
			return c.roots.AppendCertsFromPEM(root)
		})
	}
	c.awaitServing(c.visitor("127.0.0.1"))
}

func (c *caddy) awaitServing(first *apptest.Client) {
	apptest.Await(c.t, "Caddy serves the site", func() bool {
		reply, err := first.Try(http.MethodGet, "/healthz", "")
		return err == nil && reply.Status == http.StatusOK
	})
}

// launch keeps Caddy to loopback and to the folder that it returns, and has it issue its own certificate.
func (c *caddy) launch(nodes []string) (folder string) {
	folder, port := c.t.TempDir(), strconv.Itoa(storetest.FreePort(c.t))
	c.address = "127.0.0.1:" + port
	options := "admin off\nlocal_certs\nskip_install_trust\nocsp_stapling off\ndefault_bind 127.0.0.1\n"
	site, url := domain, "https://"+domain
	if c.https {
		options += "https_port " + port + "\nhttp_port " + strconv.Itoa(storetest.FreePort(c.t))
		// As it starts, Caddy deletes empty folders, even one that it has just made for a certificate. It then waits a minute.
		check(c.t, os.MkdirAll(filepath.Join(folder, "caddy/certificates/local", domain, "not-empty"), 0o700))
	} else {
		const plain = `(?s)\n  proxy:.*?`
		site = strings.Replace(inRepository(c.t, "compose.yaml", plain+`TENTHOUSAND_DOMAIN: "(.*?)"`), "8080", port, 1)
		options += inRepository(c.t, "compose.yaml", plain+`TENTHOUSAND_CADDY_OPTIONS: \|\n(.*?)\n    healthcheck`)
		url = "http://" + c.address
	}
	file := filepath.Join(folder, "Caddyfile")
	check(c.t, os.WriteFile(file, []byte(c.config), 0o600))
	command := exec.Command("caddy", "run", "--config", file, "--adapter", "caddyfile")
	command.Env = []string{
		"HOME=" + folder, "XDG_DATA_HOME=" + folder, "XDG_CONFIG_HOME=" + folder,
		"TENTHOUSAND_DOMAIN=" + site, "TENTHOUSAND_CADDY_OPTIONS=" + options,
		"TENTHOUSAND_NODES=" + strings.ReplaceAll(strings.Join(nodes, " "), "http://", ""),
	}
	c.Process = processtest.Launch(c.t, command)
	c.URL = url
	c.t.Cleanup(func() {
		if c.t.Failed() {
			c.t.Log(c.Log())
		}
	})
	return folder
}

// visitor comes from a loopback address. With HTTPS they speak nothing but HTTP/2, on one socket.
func (c *caddy) visitor(from string) *apptest.Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	transport := &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return dialer.DialContext(ctx, "tcp", c.address)
	}}
	if c.https {
		transport.TLSClientConfig = &tls.Config{RootCAs: c.roots}
		transport.Protocols = new(http.Protocols)
		transport.Protocols.SetHTTP2(true)
		transport.MaxConnsPerHost, transport.HTTP2 = 1, &http.HTTP2Config{StrictMaxConcurrentRequests: true}
	}
	c.t.Cleanup(transport.CloseIdleConnections)
	return apptest.NewClient(c.t, c.URL).Through(transport)
}
