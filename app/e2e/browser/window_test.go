package browser_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

// window is one person's phone, with cookies of its own.
type window struct {
	t    *testing.T
	ctx  context.Context
	site *apptest.Site

	mu         sync.Mutex
	complaints []string // console errors, which include violations of the security policy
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

func (w *window) resize(width, height int64) { w.do(chromedp.EmulateViewport(width, height)) }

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

// as makes this window a client's other device, by a private link.
func (w *window) as(c *apptest.Client) *window {
	w.t.Helper()
	w.open(c.Post("/me/link", "").Location()).tap("#follow")
	w.await(`location.pathname === "/me"`)
	return w
}

// await waits until a script is true in a loaded page, across any navigation.
func (w *window) await(script string) {
	w.t.Helper()
	apptest.Await(w.t, script, func() bool {
		holds, err := chromedp.Run(w.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+script+`)`))
		return err == nil && holds
	})
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

func (w *window) see(selector, text string) {
	w.t.Helper()
	w.await(fmt.Sprintf(`(e => e?.checkVisibility() && e.textContent.includes(%q))(%s)`, text, element(selector)))
}

func (w *window) has(selector string) bool { return eval[bool](w, "!!"+element(selector)) }

// tap presses where an element is, once a finger would land on it.
func (w *window) tap(selector string) {
	w.t.Helper()
	w.tapAt(w.aim(selector))
}

func (w *window) tapAt(at [2]float64) { w.t.Helper(); w.do(chromedp.MouseClickXY(at[0], at[1])) }

func (w *window) aim(selector string) [2]float64 {
	w.t.Helper()
	const centre = `(e => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] })`
	w.await(fmt.Sprintf(`(e => e && (e.scrollIntoView({block: "nearest"}), e.contains(document.elementFromPoint(...%s(e)))))(%s)`, centre, element(selector)))
	return eval[[2]float64](w, centre+"("+element(selector)+")")
}

// settle waits until a press would no longer be taken for the second of two.
func (w *window) settle() { w.t.Helper(); w.await("!" + element(".shield")) }

func (w *window) press(keys string) { w.t.Helper(); w.do(chromedp.KeyEvent(keys)) }

func (w *window) tapDie(position int) {
	w.t.Helper()
	w.tap(fmt.Sprintf(`.spot[data-key="%d"]`, position+1))
}

// lift taps those of these dice that are not lifted yet.
func (w *window) lift(positions ...int) {
	w.t.Helper()
	for _, position := range positions {
		if !strings.Contains(w.lifted(), strconv.Itoa(position)) {
			w.tapDie(position)
		}
	}
}

func (w *window) lifted() string {
	return eval[string](w, `[...document.querySelectorAll("[name=keep]:checked")].map(die => die.value).join("")`)
}

// tableState tells a lost tap from a lost push.
const tableState = `fetch(location.pathname + ".json").then(r => r.json()).then(game => JSON.stringify({
	server: game.version, seat: game.seat, faces: game.faces, page: document.getElementById("table")?.dataset.version,
	lifted: [...document.querySelectorAll("[name=keep]:checked")].map(die => die.value),
	says: [...document.querySelectorAll("#notice, .reading, #roll, #bank")].map(e => e.textContent), scrolled: scrollY,
}))`

func (w *window) awaitVersion(version int) {
	w.t.Helper()
	came := false
	defer func() {
		if !came {
			w.t.Log(eval[string](w, tableState))
		}
	}()
	w.await(fmt.Sprintf(`%s.dataset.version >= %d`, element("#table"), version))
	came = true
}

func (w *window) game() string {
	w.t.Helper()
	w.await(element("#table"))
	return eval[string](w, "location.pathname")
}

// move makes one sensible move by tapping.
func (w *window) move(g apptest.Game) {
	w.t.Helper()
	w.awaitVersion(g.Version)
	choice := apptest.SensibleChoice(g.State)
	w.lift(choice.Keep...)
	w.tap(map[bool]string{false: "#roll", true: "#bank"}[choice.Bank])
	w.awaitVersion(g.Version + 1)
}

// playOut calls move for each person's move until the game ends.
func playOut(site *apptest.Site, game string, move func(apptest.Game)) apptest.Game {
	site.T.Helper()
	for onlooker := site.Visitor(); ; {
		g := onlooker.AwaitPerson(game)
		if g.Status == engine.Over {
			return g
		}
		move(g)
		onlooker.Forget() // the move may have restarted the server
	}
}

func (w *window) wantNoComplaints() {
	w.t.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.complaints) > 0 {
		w.t.Errorf("the console has errors: %q", w.complaints)
	}
}
