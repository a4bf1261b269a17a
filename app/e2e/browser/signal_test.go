package browser_test

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

// signal is a phone's way to a site. Unlike a [proxy]'s, its faults take in pages, streams and the service worker.
type signal struct {
	*httptest.Server
	fault   atomic.Pointer[fault]
	spoiled atomic.Int64 // entries
}

type fault func(w http.ResponseWriter, r *http.Request, site http.Handler)

func noSignal(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func hanging(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice the browser giving up
	<-r.Context().Done()
}

func losingAnswers(_ http.ResponseWriter, r *http.Request, site http.Handler) {
	if r.Method == http.MethodPost {
		site.ServeHTTP(httptest.NewRecorder(), r)
	}
	panic(http.ErrAbortHandler)
}

func answering(status int) fault {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) { answer(status)(w, r) }
}

func signalTo(t *testing.T, site *apptest.Site) *signal {
	target, _ := url.Parse(site.URL)
	s, forward := &signal{}, httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog = log.New(io.Discard, "", 0)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		spoil := s.fault.Load()
		if spoil == nil {
			forward.ServeHTTP(w, r)
			return
		}
		if strings.HasSuffix(r.URL.Path, "/score") {
			defer s.spoiled.Add(1)
		}
		(*spoil)(w, r, forward)
	}))
	t.Cleanup(func() { s.fail(noSignal); s.Close() })
	return s
}

func (s *signal) fail(f fault) {
	s.fault.Store(&f)
	s.CloseClientConnections()
}

func (s *signal) mend() { s.fault.Store(nil) }

// keeper is a window in which Ann keeps score for herself, Bob and Cat.
type keeper struct {
	*window
	signal *signal
	table  apptest.Table // as her other phone has it, which always has a signal
	origin string
}

func keepScore(t *testing.T, rules string) keeper {
	t.Helper()
	site, open := start(t)
	c, s := site.Named("Ann"), signalTo(t, site)
	k := keeper{open().as(c), s, c.Table(c.Create(threeAtAScorepad + rules)), s.URL}
	k.reload()
	return k
}

const threeAtAScorepad = "dice=pad&seat=me&seat=local&seat=local&seat_name=&seat_name=Bob&seat_name=Cat&"

func (k keeper) visit(path string) {
	k.t.Helper()
	k.do(chromedp.Navigate(k.origin + path))
}

func (k keeper) reload() { k.t.Helper(); k.visit(k.table.Path) }

func (k keeper) enter(turns ...int) {
	k.t.Helper()
	for _, points := range turns {
		if points == 0 {
			k.tap("#bust")
			continue
		}
		k.keys(strings.Split(fmt.Sprint(points), "")...)
		k.tap("#enter")
	}
}

func (k keeper) awaitWaiting(n int) {
	k.t.Helper()
	k.await(fmt.Sprintf(`(%s?.textContent ?? "0") === "%d"`, element("#show-waiting b"), n))
}

func (k keeper) awaitTyped(text string) {
	k.t.Helper()
	k.await(fmt.Sprintf("%s.value === %q", element(".keypad input"), text))
}

func (k keeper) seeFirstTotal(text string) {
	k.t.Helper()
	k.see(`#sheet [data-seat="0"] [data-total]`, text)
}

func (k keeper) seeQuestion(kind string) {
	k.t.Helper()
	k.await(element(fmt.Sprintf(`#question > [data-when~=%q]`, kind)) + ".checkVisibility()")
}

// awaitKept waits until the service worker has the scorepad as it stands.
func (k keeper) awaitKept() {
	k.t.Helper()
	version := fmt.Sprintf(`data-version="%d"`, k.table.By.Game(k.table.Path).Version)
	apptest.Await(k.t, "the page is kept", func() bool {
		const has = `caches.match(%q).then(async kept => !!(await kept?.text())?.includes(%q))`
		return eval[bool](k.window, fmt.Sprintf(has, k.table.Path, version))
	})
}

// wantSheet waits until the browser has nothing left to send, and checks each seat's entries.
func (k keeper) wantSheet(want ...[]int) {
	k.t.Helper()
	k.await(`!Object.keys(localStorage).some(name => name.startsWith("tenthousand.entry."))`)
	k.table.By.Forget()
	var got [][]int
	for _, column := range k.table.By.Game(k.table.Path).State.Sheet() {
		got = append(got, pointsIn(column))
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		k.t.Fatalf("the sheet has %v, want %v", got, want)
	}
}

func pointsIn(column []engine.Entry) (points []int) {
	for _, entry := range column {
		points = append(points, entry.Points)
	}
	return points
}
