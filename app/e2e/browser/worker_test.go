package browser_test

import (
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
)

// worker attaches to the window's service worker. Its fire(event) waits for what a listener does.
func (w *window) worker() *window {
	w.t.Helper()
	w.await("navigator.serviceWorker.controller")
	targets, err := chromedp.Targets(w.ctx)
	if err != nil {
		w.t.Fatal(err)
	}
	for _, target := range targets {
		if target.URL == w.site.URL+"/worker.js" {
			ctx, detach := chromedp.NewContext(w.ctx, chromedp.WithTargetID(target.TargetID))
			w.t.Cleanup(detach)
			worker := &window{t: w.t, ctx: ctx, site: w.site}
			eval[bool](worker, `!!(self.fire = event =>
				new Promise(done => dispatchEvent(Object.assign(event, {waitUntil: done}))).then(() => true))`)
			return worker
		}
	}
	w.t.Fatal("there is no service worker")
	return nil
}

func TestTheWorkerFollowsASubscriptionThatTheBrowserChanges(t *testing.T) {
	_, open := start(t)
	me := newSubscriber(open())
	me.switchOn()
	worker := me.worker()
	eval[bool](worker, me.script+`;
		!!(PushManager.prototype.subscribe = async ({applicationServerKey}) => described(9, applicationServerKey))`)
	change := func(given string) {
		eval[bool](worker, `fire(Object.assign(new Event("pushsubscriptionchange"), `+given+`))`)
	}

	change(`{oldSubscription: described(1, ""), newSubscription: described(7, "")}`)
	me.wantStored(1, "7")
	change(`{oldSubscription: described(7, "")}`)
	me.wantStored(1, "9")
	me.execute(`DELETE FROM push_subscriptions`)
	change(`{}`)
	me.wantStored(1, "9")
}

func TestAnAlertClosesTheLastOfItsGameWhereATagReplacesNothing(t *testing.T) {
	_, open := start(t)
	shown := eval[string](open().open("/").worker(), `(async () => {
		const shown = new Set();
		registration.showNotification = async (title, {tag}) => void shown.add({title, tag, close() { shown.delete(this) }});
		registration.getNotifications = async (filter) => filter?.tag ? [] : [...shown];
		for (const [title, game] of ["1a", "2b", "3a"]) await fire(new PushEvent("push", {data: JSON.stringify({title, body: "", game})}));
		await fire(new PushEvent("push", {data: JSON.stringify({title: "4", body: "", page: "/daily"})}));
		return [...shown].map(({title, tag}) => title + tag).join(" ");
	})()`)
	if shown != "2/games/b 3/games/a 4/daily" {
		t.Errorf("it shows %s", shown)
	}
}

func TestTheWorkerKeepsNothingThatAnotherReleaseAnswered(t *testing.T) {
	site, open := start(t)
	node, _ := url.Parse(site.URL)
	var astray atomic.Pointer[string] // the path that the other release answers
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(node)
		switch path := r.In.URL.Path; {
		case !strings.HasSuffix(path, *astray.Load()) || path == "/worker.js":
		case path == "/offline":
			r.Out.URL.Path = "/healthz"
		default:
			r.Out.URL.Path = "/static/site.0000000000.js"
		}
	}})
	t.Cleanup(proxy.Close)
	me := open()
	astray.Store(new("none"))
	me.do(chromedp.Navigate(proxy.URL + "/healthz"))
	install := func() string {
		return eval[string](me, `navigator.serviceWorker.register("/worker.js").then(({installing}) =>
			new Promise(done => installing.onstatechange = () => done(installing.state)))`)
	}
	for _, path := range []string{".js", "/offline"} {
		astray.Store(&path)
		state := install()
		kept := eval[bool](me, `caches.keys().then(([shelf]) => caches.match(shelf.split(",")[1]))
			.then(kept => /no-store/.test(kept?.headers.get("Cache-Control")))`)
		if state != "redundant" || kept {
			t.Errorf("with another release's %s the worker is %s, or has kept it", path, state)
		}
	}
	astray.Store(new("none"))
	state := install()
	if state != "installed" {
		t.Errorf("the worker is %s", state)
	}
}

func TestWithoutTheServerAPageOfOurOwnStandsInAndGivesWay(t *testing.T) {
	site, open := start(t)
	me := open().open("/")
	me.await("navigator.serviceWorker.controller")
	me.tap("#play")
	game := me.game()
	site.Stop()
	me.open(game).see("h1", "No connection")
	if me.has("#table") || eval[string](me, "getComputedStyle("+element("#retry")+").borderRadius") == "0px" {
		t.Error("the page has an old table, or no styles")
	}
	site.Resume()
	me.see("#status", "Your turn")

	me.open("/daily")
	site.Stop()
	me.tap("#play-daily")
	me.see("h1", "No connection")
	site.Resume()
	me.see("#play-daily", "Play today’s game")
}

func TestBackToARefusedPostLeadsToItsFormAndNotToTheOfflinePage(t *testing.T) {
	_, open := start(t)
	me := open().open("/tournaments/new")
	me.await("navigator.serviceWorker.controller")
	me.open("/tournaments/new").fill("#name", " ")
	me.press("\r")
	me.await(`location.pathname === "/tournaments"`)
	me.open("/learn")
	eval[bool](me, "history.back(), true")
	me.await(`location.pathname === "/tournaments/new" && document.readyState === "complete"`)
	if !me.has("#name") {
		t.Errorf("Back led to %q", eval[string](me, "document.title"))
	}
}

func TestTheOfflinePageFollowsTheChosenLanguage(t *testing.T) {
	site, open := start(t)
	me := open().open("/")
	me.await("navigator.serviceWorker.controller")
	me.switchTo("ro")
	apptest.Await(t, "the worker has the page in Romanian", func() bool {
		return eval[bool](me, `caches.match("/offline", {ignoreVary: true}).then(kept => kept?.headers.get("Content-Language") === "ro")`)
	})
	site.Stop()
	me.open("/daily").await(element("#retry") + ` && document.documentElement.lang === "ro"`)
}
