// Package browser_test plays the real program in real Chromium. The tests share
// one browser and run side by side, each on a site and in windows of its own.
package browser_test

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

var chromium struct {
	launched sync.Once
	browser  context.Context
	err      error
	stop     context.CancelFunc
}

func TestMain(m *testing.M) {
	// Many of these tests spend their time waiting for a page's next poll.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0)))
	storetest.Main(m)
	if chromium.stop != nil {
		chromium.stop()
	}
}

// start gives a test a site, and a way to open windows on it.
func start(t *testing.T, changes ...func(*node.Settings)) (*apptest.Site, func() *window) {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: -short leaves out the browser")
	}
	program := installed(t)
	t.Parallel()
	chromium.launched.Do(func() { launch(program) })
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	site := apptest.Start(t, storetest.MigratedSQLite(t), changes...)
	return site, func() *window { return newWindow(chromium.browser, t, site, chromedp.WithNewBrowserContext()) }
}

// installed prefers the headless shell: the same engine without a browser's own windows, for under half the CPU time.
func installed(t *testing.T) string {
	t.Helper()
	for _, name := range []string{
		os.Getenv("TENTHOUSAND_TEST_CHROMIUM"), "chromium-headless-shell", "chrome-headless-shell",
		"chromium", "chromium-browser", "google-chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	storetest.Missing(t, "Chromium")
	return ""
}

// launch starts a browser that can reach nothing but this machine.
func launch(program string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// A window keeps one process and one frame from page to page, and with them its compiled scripts.
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-features", "Translate,BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance,PaintHolding"),
		// home.test is this machine too, but not a secure context: it stands in for a home network.
		chromedp.Flag("host-resolver-rules", "MAP home.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, quit := chromedp.NewContext(allocator)
	chromium.browser, chromium.stop = browser, func() { quit(); stop() }
	chromium.err = chromedp.Do(browser)
}
