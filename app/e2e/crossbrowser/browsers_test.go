//go:build unix

package crossbrowser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// checks run in turn in one browser, which takes longer to start than most of them do. Each has a site of its own.
var checks = []struct {
	name    string
	run     func(*testing.T, *apptest.Site, *window)
	longest bool
}{
	{"a whole game is played on a phone against a friend whose moves come by the stream", playAFriend, false},
	{"lifted dice rise and change the buttons", liftDice, true},
	{"a tap is heard where the browser has no user activation", hearATap, true},
	{"each state of a table fits a phone and a desktop", walkTheTable, true},
	{"the pages around the table fit a phone and a desktop", walkThePages, true},
	{"the current section and language are underlined", findUnderlines, true},
	{"leaving a page while it asks for something is no lost connection", leaveAPage, true},
	{"a scorepad without the server", keepScoreWithoutTheServer, true},
}

func TestInFirefox(t *testing.T) { checkIn(t, "firefox", firefox) }

func TestInWebKit(t *testing.T) { checkIn(t, "webkit", webKit) }

func checkIn(t *testing.T, name string, start func(*testing.T) (endpoint, capabilities, *display)) {
	if testing.Short() {
		t.Skip("skipped: -short leaves out the browser")
	}
	t.Parallel()
	driver, wanted, screen := start(t)
	apptest.Await(t, "the driver is ready", driver.ready)
	browser, version, err := driver.begin(wanted)
	must(t, err)
	t.Log(name, version)
	for _, c := range checks {
		t.Run(c.name, func(t *testing.T) {
			if c.longest {
				storetest.Longest(t)
			}
			site := apptest.Start(t, storetest.MigratedSQLite(t))
			w := &window{t: t, name: name, browser: browser, display: screen, relay: newRelay(t, site)}
			t.Cleanup(func() { must(t, browser.leave()) })
			w.resize(phone)
			c.run(t, site, w)
			w.wantNoComplaints()
		})
	}
}

func firefox(t *testing.T) (endpoint, capabilities, *display) {
	t.Helper()
	binary, driver := installed(t, "firefox-esr", "firefox"), installed(t, "geckodriver")
	profile, port := t.TempDir(), strconv.Itoa(storetest.FreePort(t))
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
	port := strconv.Itoa(storetest.FreePort(t))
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
