//go:build unix

package crossbrowser

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

var phone, desktop = size{390, 844}, size{1280, 800}

// window is one person's browser.
type window struct {
	t       *testing.T
	name    string
	browser endpoint
	display *display // nil for a headless browser
	relay   *relay
	size    size
}

func eval[Value any](w *window, expression string) Value {
	w.t.Helper()
	value, err := evaluate[Value](w.browser, expression)
	if err != nil {
		w.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// resize gives the page itself a size.
func (w *window) resize(to size) {
	w.t.Helper()
	if w.size == to {
		return
	}
	w.size = to
	bars := eval[size](w, `{width: outerWidth - innerWidth, height: outerHeight - innerHeight}`)
	must(w.t, w.browser.resize(size{to.Width + bars.Width, to.Height + bars.Height}))
	w.await(fmt.Sprintf("innerWidth === %d && innerHeight === %d", to.Width, to.Height))
}

func (w *window) open(path string) *window {
	w.t.Helper()
	must(w.t, w.browser.navigate(w.relay.url+path))
	return w
}

// as makes this window a client's other device, with the cookie that a private link gives.
func (w *window) as(c *apptest.Client) *window {
	w.t.Helper()
	link := c.Post("/me/link", "").Location()
	eval[nothing](w.open("/blank"), fmt.Sprintf(`fetch(%q, {method: "POST", redirect: "manual"}).then(() => ({}))`, link))
	return w
}

// await waits until an expression is true in a loaded page, across any navigation.
func (w *window) await(expression string) {
	w.t.Helper()
	awaitValue[bool](w, "Boolean("+expression+")")
}

// awaitValue returns the first value of an expression that JavaScript counts as true.
func awaitValue[Value any](w *window, expression string) Value {
	w.t.Helper()
	var value *Value
	var err error
	defer func() {
		if value == nil {
			w.t.Logf("the last error was %v, and the pages' own were %q", err, w.relay.heard())
			w.photograph("failure")
		}
	}()
	apptest.Await(w.t, expression, func() bool {
		value, err = evaluate[*Value](w.browser, `document.readyState === "complete" && (`+expression+`) || null`)
		return value != nil
	})
	return *value
}

func (w *window) see(selector, text string) {
	w.t.Helper()
	w.await(fmt.Sprintf(`(e => e?.checkVisibility() && e.textContent.includes(%q))(%s)`, text, element(selector)))
}

// texts is what each of a selector's elements shows.
func (w *window) texts(selector string) []string {
	w.t.Helper()
	return eval[[]string](w, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.innerText.trim())`, selector))
}

// tap presses an element as a person would: once it can be reached, and after any earlier press has been answered.
func (w *window) tap(selector string) {
	w.t.Helper()
	apptest.Await(w.t, selector+" stays still for a tap", func() bool {
		must(w.t, w.browser.click(awaitValue[point](w, fmt.Sprintf("finger.reach(%q)", selector))))
		missed, _ := evaluate[bool](w.browser, "finger.missed") // an error means that the tap has left the page
		return !missed
	})
}

// fill types over what a field holds.
func (w *window) fill(selector, text string) {
	w.t.Helper()
	w.tap(selector)
	w.await("document.activeElement === " + element(selector))
	eval[nothing](w, element(selector)+".select()")
	must(w.t, w.browser.press(text))
}

// inspect checks that the page needs no scrolling sideways, and saves a picture of it.
func (w *window) inspect(scene string) {
	w.t.Helper()
	over := eval[int](w, `document.fonts.ready.then(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)`)
	if over > 0 {
		w.t.Errorf("%s is %d px wider than the screen", scene, over)
	}
	w.photograph(scene)
}

func (w *window) photograph(scene string) {
	w.t.Helper()
	folder := os.Getenv("TENTHOUSAND_TEST_SCREENSHOTS")
	if folder == "" {
		return
	}
	eval[nothing](w, `document.getAnimations().forEach(a => a.effect.getComputedTiming().endTime < 4000 && a.finish())`)
	picture, err := w.picture()
	must(w.t, err)
	must(w.t, os.MkdirAll(folder, 0o750))
	file := fmt.Sprintf("%s-%d-%s.png", strings.ReplaceAll(scene, " ", "-"), eval[int](w, "innerWidth"), w.name)
	must(w.t, os.WriteFile(filepath.Join(folder, file), picture, 0o600))
}

func (w *window) picture() ([]byte, error) {
	if w.display == nil {
		return w.browser.screenshot()
	}
	const painted = `new Promise(done => (function next(n) { n ? requestAnimationFrame(() => next(n - 1)) : done() })(4))`
	return w.display.picture(eval[size](w, painted+`.then(() => ({width: outerWidth, height: outerHeight}))`))
}

// wantNoComplaints has the page throw an error of its own, which shows that others would have been heard.
func (w *window) wantNoComplaints() {
	w.t.Helper()
	const last = "the last complaint"
	isLast := func(complaint string) bool { return strings.HasSuffix(complaint, last) }
	eval[nothing](w, fmt.Sprintf(`void dispatchEvent(new ErrorEvent("error", {message: %q}))`, last))
	apptest.Await(w.t, "the page's errors are heard", func() bool { return slices.ContainsFunc(w.relay.heard(), isLast) })
	if complaints := slices.DeleteFunc(w.relay.heard(), isLast); len(complaints) > 0 {
		w.t.Errorf("the pages had errors: %q", complaints)
	}
}
