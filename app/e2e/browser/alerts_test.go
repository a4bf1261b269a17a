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

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tenthousand/app/push/pushtest"
)

// standInPush has no push service to reach. It numbers its subscriptions, and keeps the latest where every tab finds it.
const standInPush = `{
	const described = (n, key) => ({
		endpoint: %q + n, toJSON: () => ({keys: {p256dh: %q, auth: %q}}), unsubscribe: async () => delete localStorage.vapid,
		options: {applicationServerKey: Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), c => c.charCodeAt(0)).buffer},
	});
	self.described = described;
	if (self.document) {
		Object.defineProperty(Notification, "permission", {value: "granted"});
		Notification.requestPermission = async () => "granted";
		PushManager.prototype.getSubscription = async () => localStorage.vapid ? described(localStorage.n, localStorage.vapid) : null;
		PushManager.prototype.subscribe = async ({applicationServerKey}) =>
			described(localStorage.n = Number(localStorage.n ?? 0) + 1, localStorage.vapid = applicationServerKey);
	}
}`

// subscriber is a window with [standInPush].
type subscriber struct {
	*window
	script string
}

func newSubscriber(w *window) subscriber {
	form := pushtest.Start(w.t).Subscription("/")
	s := subscriber{w, fmt.Sprintf(standInPush, form.Get("endpoint"), form.Get("p256dh"), form.Get("auth"))}
	return s.in(w)
}

func (s subscriber) in(w *window) subscriber {
	call(w, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: s.script})
	return subscriber{w, s.script}
}

// checked waits for the page's own look at its subscription, and wants the switch in a state.
func (s subscriber) checked(state string) {
	s.t.Helper()
	eval[bool](s.window, `navigator.serviceWorker.ready.then(() => navigator.locks.request("alerts", () => true))`)
	s.see(map[string]string{"on": "#alerts-off", "off": "#alerts-on"}[state], "")
}

func (s subscriber) switchOn() {
	s.t.Helper()
	s.open("/me").tap("#alerts-on")
	s.see("[data-when=on]", "Alerts are on")
}

// wantStored takes the numbers of the subscriptions that the server should have.
func (s subscriber) wantStored(players int, numbers string) {
	s.t.Helper()
	var stored int
	var got string
	err := s.site.Store.SQL(s.t).QueryRow(`SELECT (SELECT COUNT(*) FROM players), COALESCE(group_concat(substr(endpoint, -1), ''), '')
		FROM push_subscriptions`).Scan(&stored, &got)
	if err != nil || stored != players || got != numbers {
		s.t.Fatalf("%d players and the subscriptions %q are stored, want %d and %q (%v)", stored, got, players, numbers, err)
	}
}

func (s subscriber) execute(statement string) {
	s.t.Helper()
	if _, err := s.site.Store.SQL(s.t).Exec(statement); err != nil {
		s.t.Fatal(err)
	}
}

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
			eval[bool](worker, `!!(self.fire = event => new Promise(done => dispatchEvent(Object.assign(event, {waitUntil: done}))).then(() => true))`)
			return worker
		}
	}
	w.t.Fatal("there is no service worker")
	return nil
}

func TestANewVisitorIsStoredByTappingTheAlertsSwitchAndNotBefore(t *testing.T) {
	_, open := start(t)
	me := newSubscriber(open())
	me.open("/me")
	eval[string](me.window, `localStorage.vapid = "left", localStorage.n = "0"`) // by whoever had the browser before
	me.open("/me")
	me.checked("off")
	me.wantStored(0, "")

	me.switchOn()
	me.wantStored(1, "1")
	eval[bool](me.window, `document.dispatchEvent(new Event("visibilitychange"))`)
	me.checked("on")
	me.open("/me")
	me.checked("on")
	me.wantStored(1, "1")
	me.wantNoComplaints()
}

func TestAPageNoticesASubscriptionOrAKeyThatHasChanged(t *testing.T) {
	site, open := start(t)
	me := newSubscriber(open())
	me.switchOn()

	me.execute(`DELETE FROM push_subscriptions`) // as after a 410
	eval[bool](me.window, `document.dispatchEvent(new Event("visibilitychange"))`)
	me.checked("on")
	me.wantStored(1, "2")

	site.Stop()
	me.execute(`DELETE FROM push_keys`)
	site.Resume()
	me.open("/me")
	me.checked("on")
	me.wantStored(1, "3")
	if eval[string](me.window, `localStorage.vapid`) != site.Visitor().Get("/me/alerts/key").Body {
		t.Error("the subscription is for the old key")
	}

	eval[bool](me.window, `delete localStorage.vapid, document.dispatchEvent(new Event("visibilitychange"))`)
	me.checked("off")
}

func TestASignedOutPlayersAlertsPassToNoStranger(t *testing.T) {
	site, open := start(t)
	ann := site.Visitor()
	stale := newSubscriber(open().as(ann))
	stale.switchOn()
	ann.Post("/me/sign-out", "devices=others").Want(http.StatusSeeOther)
	stale.wantStored(1, "")
	tryStale := func(players int) {
		t.Helper()
		eval[bool](stale.window, `document.dispatchEvent(new Event("visibilitychange"))`)
		stale.checked("off")
		stale.settle()
		eval[bool](stale.window, `document.getElementById("alerts-on").click(), true`)
		stale.see("[data-when=failed]", "")
		stale.wantStored(players, "")
	}
	tryStale(1)

	stranger := stale.in(stale.tab())
	stranger.as(site.Visitor())
	stranger.checked("off")
	stranger.wantStored(2, "")
	tryStale(2)

	worker := stale.worker()
	eval[bool](worker, stale.script+`; fire(Object.assign(new Event("pushsubscriptionchange"), {newSubscription: described(7, "")}))`)
	stale.wantStored(2, "")
}

func TestTheWorkerFollowsASubscriptionThatTheBrowserChanges(t *testing.T) {
	_, open := start(t)
	me := newSubscriber(open())
	me.switchOn()
	worker := me.worker()
	eval[bool](worker, me.script+`; !!(PushManager.prototype.subscribe = async ({applicationServerKey}) => described(9, applicationServerKey))`)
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
		return [...shown].map(({title, tag}) => title + tag).join(" ");
	})()`)
	if shown != "2/games/b 3/games/a" {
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
		if state := install(); state != "redundant" || eval[bool](me, `caches.keys().then(([shelf]) => caches.match(shelf.split(",")[1])).then(kept => /no-store/.test(kept?.headers.get("Cache-Control")))`) {
			t.Errorf("with another release's %s the worker is %s, or has kept it", path, state)
		}
	}
	astray.Store(new("none"))
	if state := install(); state != "installed" {
		t.Errorf("the worker is %s", state)
	}
}
