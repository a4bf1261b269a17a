//go:build unix

package crossbrowser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// inEach runs a test in each browser, on a site of its own. They take turns, since each can fill two cores.
func inEach(t *testing.T, test func(*testing.T, *apptest.Site, *window)) {
	if testing.Short() {
		t.Skip("skipped: -short leaves out the browser")
	}
	for _, b := range []struct {
		name  string
		start func(*testing.T) (endpoint, capabilities, *display)
	}{{"firefox", firefox}, {"webkit", webKit}} {
		t.Run(b.name, func(t *testing.T) {
			driver, wanted, screen := b.start(t)
			site := apptest.Start(t, storetest.SQLite(t))
			apptest.Await(t, "the driver is ready", driver.ready)
			browser, version, err := driver.begin(wanted)
			must(t, err)
			t.Log(b.name, version)
			w := &window{t: t, name: b.name, browser: browser, display: screen, relay: newRelay(t, site)}
			w.resize(phone)
			test(t, site, w)
			w.wantNoComplaints()
		})
	}
}

// inEachOnRequest is for all but the whole game, since starting both browsers takes several seconds.
func inEachOnRequest(t *testing.T, test func(*testing.T, *apptest.Site, *window)) {
	storetest.Longest(t)
	inEach(t, test)
}

func firefox(t *testing.T) (endpoint, capabilities, *display) {
	t.Helper()
	binary, driver := installed(t, "firefox-esr", "firefox"), installed(t, "geckodriver")
	profile, port := t.TempDir(), freePort(t)
	must(t, os.CopyFS(profile, os.DirFS("testdata/firefox")))
	// Without the variable, a release build ignores the profile's address for its remote settings.
	launch(t, []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1"}, driver, "--host=127.0.0.1", "--port="+port)
	nowhere := deadEnd(t)
	return endpoint("http://127.0.0.1:" + port), capabilities{
		Firefox: &program{binary, []string{"-headless", "-profile", profile}},
		Proxy:   &proxy{Type: "manual", HTTP: nowhere, HTTPS: nowhere, Except: []string{"127.0.0.1"}},
	}, nil
}

func webKit(t *testing.T) (endpoint, capabilities, *display) {
	t.Helper()
	driver := installed(t, "WebKitWebDriver")
	settings, screen, nowhere := t.TempDir(), startDisplay(t), "http://"+deadEnd(t)
	must(t, os.CopyFS(settings, os.DirFS("testdata/webkit")))
	environment := []string{
		"DISPLAY=" + screen.name,
		"XDG_CONFIG_HOME=" + settings,
		// There is no desktop to talk to, and no graphics card.
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "WEBKIT_DISABLE_COMPOSITING_MODE=1",
		// Given as a capability, a proxy's exceptions now and then crash WebKitGTK 2.50 as it starts.
		"http_proxy=" + nowhere, "https_proxy=" + nowhere, "no_proxy=127.0.0.1",
	}
	port := freePort(t)
	launch(t, environment, driver, "--host=127.0.0.1", "--port="+port)
	return endpoint("http://127.0.0.1:" + port), capabilities{}, screen
}

// deadEnd is the address of a proxy that passes nothing on.
func deadEnd(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("the browser was kept from %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}
