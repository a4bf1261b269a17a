package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

// proxy stands before a site, and can spoil requests.
type proxy struct {
	URL     string
	spoil   atomic.Pointer[func(http.ResponseWriter, *http.Request) (answered bool)]
	spoiled atomic.Int64
}

func behindProxy(t *testing.T, site *apptest.Site) *proxy {
	target, _ := url.Parse(site.URL)
	p, forward := &proxy{}, httputil.NewSingleHostReverseProxy(target)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if spoil := p.spoil.Load(); spoil != nil && r.Header.Get("HX-Request") != "" {
			defer p.spoiled.Add(1)
			if (*spoil)(w, r) {
				return
			}
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	p.URL = server.URL
	return p
}

// during spoils a page's requests until one has been, and whatever else is to happen meanwhile has.
func (p *proxy) during(t *testing.T, spoil func(http.ResponseWriter, *http.Request) bool, meanwhile func()) {
	before := p.spoiled.Load()
	p.spoil.Store(&spoil)
	defer p.spoil.Store(nil)
	meanwhile()
	apptest.Await(t, "a request is spoiled", func() bool { return p.spoiled.Load() > before })
}

func answer(status int) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(status)
		fmt.Fprint(w, "<html><head><title>Not ours</title></head><body><h1>Not ours</h1></body></html>")
		return true
	}
}

func cut(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }

func dropCookie(_ http.ResponseWriter, r *http.Request) bool {
	r.Header.Del("Cookie")
	return false
}

func TestAPageOutlivesWhatAProxyOrALinkDoesToItsRequests(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	c, p := named(site, "Ann"), behindProxy(t, site)
	me := open().as(c)
	visit := func(path string) { me.do(chromedp.Navigate(p.URL + path)) }
	reconnecting := func() { me.await(element("#offline") + ".checkVisibility()") }

	visit("/watch")
	p.during(t, answer(http.StatusServiceUnavailable), reconnecting)
	p.during(t, answer(http.StatusOK), func() {})
	p.during(t, dropCookie, reconnecting)
	game := c.Create("seat=me&seat=local&listed=on&target=1000")
	me.see(".featured .scores", "Ann")
	visit("/me")
	me.see("h1", "Ann")

	// The stream is alive throughout, and its next heartbeat is far off.
	visit(game)
	me.await(element(".stream") + "._htmx.sse")
	eval[bool](me, `document.addEventListener("htmx:sse:before:message", e => window.pinged ||= e.detail.message.event === "ping"), true`)
	p.during(t, cut, func() { me.tap("#roll"); reconnecting() })
	if me.await(element("#offline") + ".hidden"); eval[bool](me, "!!window.pinged") {
		t.Error("it said Reconnecting until the heartbeat")
	}

	end := apptest.PlayOut(game, c)
	visit(fmt.Sprintf("%s/replay?at=%d&speed=2", game, end.Version-4))
	p.during(t, cut, reconnecting)
	me.await(fmt.Sprintf("%s.value == %d", element("#at"), end.Version))
}

func TestAFormWaitsOnItsPageWhileThereIsNoConnection(t *testing.T) {
	site, open := start(t)
	me := open().open("/clubs/new")
	me.tap("[name=name]")
	site.Stop()
	me.press("The Smiths")
	me.await(element("#offline") + ".checkVisibility()")
	eval[bool](me, `dispatchEvent(new Event("offline"))`)
	me.tap("#create")
	me.see("#speech", "Connection lost")

	site.Resume()
	me.await(element("#offline") + ".hidden && !" + element("[data-outdated]"))
	me.tap("#create")
	me.see("h1", "The Smiths")
}

func named(site *apptest.Site, name string) *apptest.Client {
	c := site.Visitor()
	c.Post("/me", "name="+name).Want(303)
	return c
}

func TestEveryQuickTapStepsAReplayOnASlowLink(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&seat=easy&target=3000")
	var turnEnds []int // the latest first
	for turn := range apptest.PlayOut(game, c).State.Log() {
		turnEnds = append(turnEnds, turn.Version)
	}
	me := open().open(game + "/replay?at=2")
	me.slowLink()
	taps := func(button string, n, want int) {
		at := me.aim(button)
		for range n {
			me.tapAt(at)
		}
		me.await(fmt.Sprintf("%s.getAttribute('value') == %d", element("#at"), want))
	}
	taps("#forward", 6, 8)
	taps("#first", 1, 1)
	taps("#turn-forward", 3, turnEnds[len(turnEnds)-3])
}

// hidden stands in for a tab in the background, which a headless browser does not have.
const hidden = `Object.defineProperty(document, "hidden", {get: () => true})`

func TestManyTabsShareAFewStreamsAndAllKeepUp(t *testing.T) {
	storetest.Longest(t)
	browser := chromium(t)
	site := apptest.Start(t, storetest.SQLite(t), func(s *node.Settings) { s.MetricsAddr = "127.0.0.1:0" })
	c, friend, operator := site.Visitor(), site.Visitor(), apptest.NewClient(t, site.Metrics)
	streams := func(n int) {
		t.Helper()
		apptest.Await(t, fmt.Sprint(n, " streams are open"), func() bool {
			return strings.Contains(operator.Get("").Body, fmt.Sprintf("tenthousand_streams %d\n", n))
		})
	}
	me := newWindow(browser, t, site, chromedp.WithNewBrowserContext()).as(c)
	inBackground := func(path string) *window {
		tab := me.tab()
		call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: hidden})
		return tab.open(path)
	}

	inBackground(c.Create("seat=me&seat=easy"))
	var games []string
	var tabs []*window
	for range 7 {
		game := c.Create("seat=open&seat=me")
		friend.Post(game+"/join", "").Want(303)
		games, tabs = append(games, game), append(tabs, inBackground(game))
	}
	streams(3)
	for _, game := range games {
		friend.Post(game+"/resign", "").Want(303)
	}
	for _, tab := range tabs {
		tab.await(element("#table.finished"))
	}
	streams(0)
	me.tab().open(games[0])
	streams(1)
}

func TestADeadlineIsShownInThePlayersOwnTime(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := open().as(c)
	call(me, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "America/Los_Angeles"})
	me.open(c.Post("/daily", "").Location()).see(".reading time", "Sun 6:00")
}
