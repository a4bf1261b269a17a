package browser_test

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/app/push/pushtest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestTwoStrangersMeetReactAndPlayToTheEnd(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	site, open := start(t)
	ann, bob := open(), open()
	ann.open("/").tap("#pair")
	game := ann.game()
	ann.see("#playing", "Nobody else")
	site.Clock.Advance(15 * time.Second)
	ann.tap("#meanwhile")
	ann.see(".queued", "In the queue")
	// The page that she left says so, and may be heard after this one. Her next question, seconds later, puts that right.
	eval[bool](ann, `fetch("/pair/pause", {method: "POST"}).then(() => true)`)
	db := site.Store.SQL(t)
	apptest.Await(t, "Ann is back in the queue", func() (back bool) {
		site.Clock.Advance(10 * time.Millisecond)
		_ = db.QueryRow(`SELECT here_until > $2 FROM presence WHERE game = $1`, path.Base(game), site.Clock.Now().UnixMilli()).Scan(&back)
		return back
	})
	bob.open("/").tap("#pair")
	players := []*window{ann, bob}
	for _, w := range players {
		w.await(fmt.Sprintf(`location.pathname === %q && %s`, game, element("#table.playing")))
	}

	reacted := false
	playOut(site, game, func(g apptest.Game) {
		mover, other := players[*g.Seat], players[1-*g.Seat]
		if choice := apptest.SensibleChoice(g.State); !reacted && len(g.State.Selections()) > 1 {
			mover.awaitVersion(g.Version)
			mover.lift(choice.Keep...)
			lifted := mover.lifted()
			other.tap("#show-reactions")
			other.tap("[value=go_on]")
			mover.see(".bubble", "Go on!")
			mover.await(element("#heard") + `.textContent.includes("Go on!")`)
			mover.tap("#show-reactions")
			mover.tap("[value=thanks]")
			mover.see(".current .bubble", "Thanks")
			if reacted = true; mover.lifted() != lifted {
				t.Errorf("dice %s were lifted, and now %s are", lifted, mover.lifted())
			}
		}
		if g.Version < 40 {
			mover.move(g)
			return
		}
		route, form := apptest.Post(g.State, apptest.SensibleChoice(g.State))
		eval[bool](mover, fmt.Sprintf(`fetch(%q, {method: "POST", body: new URLSearchParams(%q), redirect: "manual"}).then(() => true)`, game+route, form))
	})
	ann.see("#pair", "New opponent")
	bob.do(chromedp.Navigate("about:blank"))
	apptest.Await(t, "Bob is seen to have gone", func() bool {
		site.Clock.Advance(10 * time.Millisecond)
		return ann.has("#company .absent")
	})
	ann.wantNoComplaints()
}

func TestAChallengeIsPlayedOverDays(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	site, open := start(t)
	annsOwn, bobsOwn := site.Visitor(), site.Visitor()
	other := annsOwn.Create("seat=me&seat=open&clock=259200&first=host")
	bobsOwn.Post(other+"/join", "").Want(303)
	ann, bob := open().as(annsOwn), open().as(bobsOwn)
	ann.open(other).tap("#company li:last-child a")
	ann.tap("#challenge .primary")
	ann.see("#table", "Waiting for an answer")
	game := ann.game()
	site.Clock.Advance(48 * time.Hour)
	bob.open("/").tap("#challenges .primary")
	bob.see(".clock", "24 hr")

	players := []*window{ann, bob}
	for turn := range 4 {
		site.Clock.Advance(5 * time.Hour)
		g := annsOwn.Game(game)
		seat := *g.Seat
		me := players[seat]
		me.open("/").see("#game-"+path.Base(game), "19 hr left")
		if me.tap("#waiting #game-" + path.Base(game)); turn > 0 {
			me.see("#since", "Since your last move")
		}
		for me.game(); g.Status == engine.Playing && *g.Seat == seat; g = annsOwn.Game(game) {
			me.move(g)
		}
		if me == bob {
			me.see("#next", "Nothing else")
			continue
		}
		me.see("#next", "1 waits for you")
		me.tap("#next")
		me.await(fmt.Sprintf(`location.pathname === %q`, other))
	}
	ann.wantNoComplaints()
	bob.wantNoComplaints()
}

// The browser has no push service to reach, so its two calls that need one are stood in for.
const pushService = `{
	const subscription = {endpoint: %q, toJSON: () => ({keys: {p256dh: %q, auth: %q}}), unsubscribe: async () => (localStorage.removeItem("subscribed"), true)};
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
	call(me, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: fmt.Sprintf(pushService, form.Get("endpoint"), form.Get("p256dh"), form.Get("auth"))})
	me.open(game).tap(".asks-alerts")
	if me.see("#alerts-on", ""); eval[bool](me, `!!window.asked`) {
		t.Error("the browser's question came unasked")
	}
	me.tap("#alerts-on")
	me.see("[data-when=on]", "Alerts are on")
	if stored() != 1 || eval[string](me, `localStorage.subscribed`) != c.Get("/me/alerts/key").Body {
		t.Error("the subscription is not stored, or is for another key")
	}
	me.open("/me").tap("#alerts-off")
	apptest.Await(t, "the subscription is forgotten", func() bool { return stored() == 0 })

	me.do(chromedp.Navigate(strings.Replace(site.URL, "127.0.0.1", "home.test", 1) + "/me"))
	me.see("[data-when=insecure]", "HTTPS")
	call(me, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `delete window.PushManager; navigator.standalone = false`})
	me.open("/me").see("[data-when=uninstalled]", "Add to Home Screen")
}
