// Package browser_test plays the real program in real Chromium.
//
// Whole games and walks through every page run in parallel. Tests that race
// the script's own timers do not, since a second browser would slow them.
package browser_test

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// Starting a browser takes longer than most tests do, so the next test takes it over. Each
// window has its own cookies and storage, and no two tests use one browser at a time.
var browsers struct {
	sync.Mutex
	idle  []context.Context
	stops []context.CancelFunc
}

func TestMain(m *testing.M) {
	storetest.Main(m)
	for _, stop := range browsers.stops {
		stop()
	}
}

// chromium is a browser that can reach nothing but this machine.
func chromium(t *testing.T) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: -short leaves out the browser")
	}
	browsers.Lock()
	defer browsers.Unlock()
	if len(browsers.idle) == 0 {
		browsers.idle = append(browsers.idle, launch(t))
	}
	browser := browsers.idle[0]
	browsers.idle = browsers.idle[1:]
	t.Cleanup(func() {
		browsers.Lock()
		defer browsers.Unlock()
		if !t.Failed() {
			browsers.idle = append(browsers.idle, browser)
		}
	})
	return browser
}

func launch(t *testing.T) context.Context {
	t.Helper()
	program := ""
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium", os.Getenv("TENTHOUSAND_TEST_CHROMIUM")} {
		if path, err := exec.LookPath(name); err == nil {
			program = path
		}
	}
	if program == "" {
		storetest.Missing(t, "Chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// home.test is this machine too, but not a secure context: it stands in for a home network.
		chromedp.Flag("host-resolver-rules", "MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	browser, quit := chromedp.NewContext(allocator)
	browsers.stops = append(browsers.stops, quit, stop)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// start gives a test a site, and a way to open windows on it.
func start(t *testing.T) (*apptest.Site, func() *window) {
	t.Helper()
	browser := chromium(t)
	site := apptest.Start(t, storetest.SQLite(t))
	return site, func() *window { return newWindow(browser, t, site, chromedp.WithNewBrowserContext()) }
}
