package browser_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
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
	return subscriber{w.runFirst(s.script), s.script}
}

// checked waits for the page's own look at its subscription, and wants the switch in a state.
func (s subscriber) checked(state string) {
	s.t.Helper()
	eval[bool](s.window, `navigator.serviceWorker.ready.then(() => navigator.locks.request("alerts", () => true))`)
	s.see(map[string]string{"on": "#alerts-off", "off": "#alerts-on"}[state], "")
}

func (s subscriber) switchOn() {
	s.t.Helper()
	s.open("/me/settings").tap("#alerts-on")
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

func TestANewVisitorIsStoredByTappingTheAlertsSwitchAndNotBefore(t *testing.T) {
	_, open := start(t)
	me := newSubscriber(open())
	me.open("/me/settings")
	eval[string](me.window, `localStorage.vapid = "left", localStorage.n = "0"`) // by whoever had the browser before
	me.open("/me/settings")
	me.checked("off")
	me.wantStored(0, "")

	me.switchOn()
	me.wantStored(1, "1")
	eval[bool](me.window, `document.dispatchEvent(new Event("visibilitychange"))`)
	me.checked("on")
	me.open("/me/settings")
	me.checked("on")
	me.wantStored(1, "1")
	me.wantNoComplaints()
}

func TestAReminderAsksForAlertsAndThenForATimeByThisDevicesClock(t *testing.T) {
	_, open := start(t)
	me := newSubscriber(open())
	call(me.window, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Bucharest"})
	me.open("/daily").tap("#reminder")
	me.see("#alerts-on", "Switch alerts on")
	if eval[bool](me.window, element("#remind")+".checkVisibility()") {
		t.Error("a reminder is offered that nothing would show")
	}
	me.tap("#alerts-on")
	me.tap("#remind")
	me.see("#my-reminder", "18:00 (Bucharest)")
	me.tap("#stop-reminding")
	me.see("#remind", "Remind me each day")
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
	me.open("/me/settings")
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
	stranger.as(site.Visitor()).open("/me/settings")
	stranger.checked("off")
	stranger.wantStored(2, "")
	tryStale(2)

	worker := stale.worker()
	eval[bool](worker, stale.script+`; fire(Object.assign(new Event("pushsubscriptionchange"), {newSubscription: described(7, "")}))`)
	stale.wantStored(2, "")
}

// The browser has no push service to reach, so its two calls that need one are stood in for.
const pushService = `{
	const subscription = {
		endpoint: %q, toJSON: () => ({keys: {p256dh: %q, auth: %q}}), unsubscribe: async () => delete localStorage.subscribed,
	};
	Object.defineProperty(Notification, "permission", {value: "default"});
	Notification.requestPermission = async () => (window.asked = true, "granted");
	PushManager.prototype.subscribe = async ({applicationServerKey}) => (localStorage.subscribed = applicationServerKey, subscription);
	PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
}`

func TestAlertsAreAskedForOnlyOnATapAndSayWhatWouldMakeThemWork(t *testing.T) {
	site, open := start(t)
	form, db := pushtest.Start(t).Subscription("/me"), site.Store.SQL(t)
	stored := func() (n int) {
		_ = db.QueryRow(`SELECT COUNT(*) FROM push_subscriptions`).Scan(&n)
		return n
	}
	c := site.Visitor()
	game := c.Create("seat=me&seat=open")
	me := open().as(c)
	me.runFirst(fmt.Sprintf(pushService, form.Get("endpoint"), form.Get("p256dh"), form.Get("auth")))
	me.open(game).tap(".asks-alerts")
	me.see("#alerts-on", "")
	if eval[bool](me, `!!window.asked`) {
		t.Error("the browser's question came unasked")
	}
	me.tap("#alerts-on")
	me.see("[data-when=on]", "Alerts are on")
	if stored() != 1 || eval[string](me, `localStorage.subscribed`) != c.Get("/me/alerts/key").Body {
		t.Error("the subscription is not stored, or is for another key")
	}
	me.open("/me/settings").tap("#alerts-off")
	apptest.Await(t, "the subscription is forgotten", func() bool { return stored() == 0 })

	me.do(chromedp.Navigate(strings.Replace(site.URL, "127.0.0.1", "home.test", 1) + "/me/settings"))
	me.see("[data-when=insecure]", "HTTPS")
	me.runFirst(`delete window.PushManager; navigator.standalone = false`)
	me.open("/me/settings").see("[data-when=uninstalled]", "Add to Home Screen")
}
