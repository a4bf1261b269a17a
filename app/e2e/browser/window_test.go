package browser_test

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
)

// window is one person's phone, with cookies of its own.
type window struct {
	t    *testing.T
	ctx  context.Context
	site *apptest.Site

	mu         sync.Mutex
	complaints []string // console errors, which include violations of the security policy

	player *apptest.Client // whom it was last made
	judged *apptest.Client // whose scenes it shows
}

func newWindow(browser context.Context, t *testing.T, site *apptest.Site, where chromedp.ContextOption) *window {
	ctx, closeWindow := chromedp.NewContext(browser, where)
	t.Cleanup(closeWindow)
	w := &window{t: t, ctx: ctx, site: site}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.Type == "error" || m.Type == chromedp.ConsoleException) {
				w.mu.Lock()
				w.complaints = append(w.complaints, m.Text)
				w.mu.Unlock()
			}
		}
	}()
	if err := chromedp.Do(ctx); err != nil { // the tab lasts as long as the context of its first step
		t.Fatal(err)
	}
	// chromedp would otherwise be sent every style sheet and node, which no test reads.
	call(w, css.Disable, cdp.Empty{})
	call(w, dom.Disable, cdp.Empty{})
	call(w, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	w.runFirst(finger)
	w.resize(390, 844)
	w.theme("light")
	return w
}

// tab opens another tab with the same cookies, storage and connections.
func (w *window) tab() *window {
	return newWindow(w.ctx, w.t, w.site, chromedp.WithExistingBrowserContext(chromedp.FromContext(w.ctx).BrowserContextID))
}

func (w *window) do(steps ...chromedp.Action[chromedp.Void]) {
	w.t.Helper()
	ctx, giveUp := context.WithTimeout(w.ctx, time.Minute)
	defer giveUp()
	if err := chromedp.Do(ctx, steps...); err != nil {
		w.t.Fatal(err)
	}
}

func call[P, R any](w *window, command cdp.Command[P, R], params P) {
	w.t.Helper()
	if _, err := chromedp.Call(w.ctx, command, params); err != nil {
		w.t.Fatal(err)
	}
}

func eval[T any](w *window, script string) T {
	w.t.Helper()
	value, err := chromedp.Run(w.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		w.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// runFirst has a script run before those of every later page.
func (w *window) runFirst(script string) *window {
	w.t.Helper()
	call(w, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return w
}

func (w *window) withoutScripts() *window {
	call(w, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	return w
}

func (w *window) resize(width, height int64) {
	w.t.Helper()
	call(w, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1})
	w.await(fmt.Sprintf("innerWidth === %d && innerHeight === %d", width, height))
}

// theme also asks for reduced motion, so that no die is in the air when it is tapped.
func (w *window) theme(scheme string) {
	call(w, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

func (w *window) slowLink() {
	call(w, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 300, DownloadThroughput: -1, UploadThroughput: -1}},
	})
}

func (w *window) open(path string) *window {
	w.t.Helper()
	w.do(chromedp.Navigate(w.site.URL + path))
	return w
}

// as makes this window a client's other device, with the cookie that a private link gives.
func (w *window) as(c *apptest.Client) *window {
	w.t.Helper()
	w.player = c
	followed := w.site.Visitor().Post(c.Post("/me/link", "").Location(), "").Want(http.StatusSeeOther)
	for _, cookie := range (&http.Response{Header: followed.Header}).Cookies() {
		if cookie.Value != "" {
			call(w, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: w.site.URL + "/"})
		}
	}
	return w
}

// await waits until a script is true in a loaded page, across any navigation.
func (w *window) await(script string) {
	w.t.Helper()
	awaitValue[bool](w, "Boolean("+script+")")
}

// awaitValue returns the first value of a script that JavaScript counts as true.
func awaitValue[T any](w *window, script string) T {
	w.t.Helper()
	var value *T
	var err error
	defer func() {
		if value == nil {
			w.t.Logf("the last error was %v, on %s", err, eval[string](w, pageState))
		}
	}()
	const loaded = `document.readyState === "complete" && document.fonts.status === "loaded"`
	apptest.Await(w.t, script, func() bool {
		value, err = chromedp.Run(w.ctx, chromedp.Evaluate[*T](loaded+" && ("+script+") || null"))
		return value != nil
	})
	return *value
}

// pageState tells a lost tap from a lost push.
const pageState = `JSON.stringify({
	address: location.href, version: document.getElementById("table")?.dataset.version, finger: window.finger, scrolled: scrollY,
	lifted: [...document.querySelectorAll("[name=keep]:checked")].map(die => die.value), says: document.body.innerText.slice(0, 600),
})`

// glimpse is for what an action brings about for only a moment, which looking now and then could miss.
func (w *window) glimpse(script string, action func()) {
	w.t.Helper()
	eval[bool](w, `{
		const look = () => (window.glimpsed = `+script+`) && observer.disconnect(), observer = new MutationObserver(look);
		observer.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
		look();
	} true`)
	action()
	w.await("window.glimpsed")
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// textOf is a function that gives an element's text, with a run of spaces as the one that it is drawn as.
const textOf = `(e => e.textContent.replace(/ +/g, " ").trim())`

func (w *window) see(selector, text string) {
	w.t.Helper()
	w.await(fmt.Sprintf(`(e => e?.checkVisibility() && %s(e).includes(%q))(%s)`, textOf, text, element(selector)))
}

func (w *window) has(selector string) bool { return eval[bool](w, "!!"+element(selector)) }

func (w *window) wantNoComplaints() {
	w.t.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.complaints) > 0 {
		w.t.Errorf("the console has errors: %q", w.complaints)
	}
}
