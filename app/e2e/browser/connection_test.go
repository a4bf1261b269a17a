package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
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
	c, p := site.Named("Ann"), behindProxy(t, site)
	me := open().as(c)
	visit := func(path string) { me.do(chromedp.Navigate(p.URL + path)) }
	// The notice goes as soon as /healthz answers, which is never spoiled.
	shown := element("#offline") + ".checkVisibility()"
	reconnecting := func() { me.glimpse(shown, func() {}) }

	visit("/watch")
	p.during(t, answer(http.StatusServiceUnavailable), reconnecting)
	p.during(t, answer(http.StatusOK), func() {})
	p.during(t, dropCookie, reconnecting)
	game := c.Create("seat=me&seat=local&listed=on&target=1000")
	me.see(".featured .scores", "Ann")
	visit("/me")
	me.see("h1", "Ann")

	// The stream is alive throughout, but the page hears nothing of it, as between two heartbeats.
	visit(game)
	me.await(element(".stream") + "._htmx.sse")
	eval[bool](me, `addEventListener("htmx:sse:before:message", e => e.stopImmediatePropagation(), true), true`)
	p.during(t, cut, func() { me.glimpse(shown, func() { me.tap("#roll") }) })
	me.await(element("#offline") + ".hidden")

	end := apptest.PlayOut(game, c)
	p.during(t, cut, func() {
		visit(fmt.Sprintf("%s/replay?at=%d&speed=2", game, end.Version-2))
		reconnecting()
	})
	me.await(fmt.Sprintf("%s.value == %d", element("#at"), end.Version))
}

func TestAFormWaitsOnItsPageWhileThereIsNoConnection(t *testing.T) {
	site, open := start(t)
	me := open().open("/clubs/new")
	me.tap("[name=name]")
	site.Stop()
	me.press("The Smiths")
	eval[bool](me, element("#choices")+`.dispatchEvent(new Event("input"))`) // as a change of rules does, which asks for their summary
	me.await(element("#offline") + ".checkVisibility()")
	eval[bool](me, `dispatchEvent(new Event("offline"))`)
	me.tap("#create")
	me.see("#speech", "Connection lost")

	site.Resume()
	me.await(element("#offline") + ".hidden && !" + element("[data-outdated]"))
	me.tap("#create")
	me.see("h1", "The Smiths")
}
