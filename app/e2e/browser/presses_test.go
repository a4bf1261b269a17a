package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

// slowHands stretches the script's short timers, so that on however busy a
// machine a test's second press comes while a person's would. It also notes
// whether each press got through to the page.
const slowHands = `{
	const wait = setTimeout;
	window.setTimeout = (then, time) => wait(then, time >= 250 && time <= 500 ? time * 4 : time);
	document.addEventListener("click", () => window.presses = (window.presses ?? 0) + 1);
}`

func (w *window) withSlowHands() *window {
	call(w, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: slowHands})
	return w
}

// twice presses, and again both at once and when the answer is on show.
func (w *window) twice(press func(), answered string) {
	w.t.Helper()
	press()
	press()
	w.await(answered)
	eval[int](w, "window.presses = 0")
	if press(); eval[int](w, "window.presses") > 0 {
		w.t.Errorf("a second press got through once %s", answered)
	}
	w.settle()
}

func (w *window) tapTwice(selector, answered string) {
	w.t.Helper()
	at := w.aim(selector)
	w.twice(func() { w.tapAt(at) }, answered)
}

func TestASecondPressDoesNothingOnAFastLinkOrASlowOne(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	for _, slow := range []bool{false, true} {
		c, host := site.Visitor(), site.Visitor()
		me := open().as(c).withSlowHands()
		if slow {
			me.slowLink()
		}

		me.open("/").tapTwice("#play", element("#table"))
		me.open("/new?with=computer").tapTwice("#create", element("#table"))
		if games := c.Get("/me").Find(".games li").Length(); games != 2 {
			t.Errorf("two double taps made %d games", games)
		}

		room := host.Create("seat=me&seat=open&seat=open")
		me.open(room).tapTwice("#join", element("#leave"))
		if version := c.Game(room).Version; version != 2 {
			t.Errorf("taking a seat left the room at version %d", version)
		}

		shared := c.Create("seat=me&seat=local&dice=real&rules=classic,target=1000")
		me.open(shared).tap("[name=faces]")
		me.press("223346")
		me.tapTwice("#roll", element(".bust"))
		c.Post(shared+"/roll", "version=4&faces=111234").Want(303)
		me.awaitVersion(5)
		me.lift(0, 1, 2)
		eval[bool](me, element("#bank")+".focus(), true")
		me.twice(func() { me.press(kb.Enter) }, `document.activeElement.id === "again"`)
		if me.game() != shared || !me.has("#table.finished") {
			t.Error("the result was skipped")
		}
		me.wantNoComplaints()
	}
}

func TestButtonsThatChangeUnderAFingerWaitForIt(t *testing.T) {
	site, open := start(t)
	c, friend := site.Visitor(), site.Visitor()
	game := c.Create("seat=me&seat=open")
	friend.Post(game+"/join", "").Want(303)
	me := open().as(c).withSlowHands().open(game)
	roll := me.aim("#roll")
	friend.Post(game+"/resign", "").Want(303)
	me.await(element("#again"))
	if me.tapAt(roll); eval[int](me, "window.presses ?? 0") > 0 {
		t.Error("a tap meant for Roll pressed Play again")
	}
}

func TestNothingReachesTheTableThroughItsRules(t *testing.T) {
	site, open := start(t)
	for _, scripted := range []bool{true, false} {
		c := site.Visitor()
		game := c.Create("seat=me&seat=local&dice=real")
		c.Post(game+"/roll", "version=2&faces=112335").Want(303)
		me := open().as(c)
		call(me, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !scripted})
		me.open(game).lift(0)
		bank := me.aim("#bank")
		bank[1] += 28 // below the sheet
		me.tap("#show-rules")
		me.see("#house-rules", "Three pairs")
		me.settle()
		me.press("b")
		me.tapAt(bank)
		me.await("!" + element("#house-rules") + ".checkVisibility()")
		if me.settle(); me.lifted() != "0" || c.Game(game).Version != 3 {
			t.Errorf("scripted %t: %q is lifted, at version %d", scripted, me.lifted(), c.Game(game).Version)
		}
	}
}

func TestATypedThrowIsNeverDroppedAndItsErrorGoesOnceCorrected(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=555234").Want(303)
	me := open().as(c).open(game)
	me.lift(0, 1, 2)
	me.tap(`[data-types="2"]`)
	me.tap(`[data-types="4"]`)
	me.tap("#bank")
	me.see("#notice", "You have typed a throw")
	me.tap("#roll")
	me.see("#notice", "you entered 2")
	if me.tap(`[data-types="6"]`); me.has("#notice .toast") {
		t.Error("the error outlives its correction")
	}
	me.tap("#roll")
	me.see(".pot", "Bust!")
	me.tap("#undo")
	if me.see("#bank", "Bank 500"); me.lifted() != "012" {
		t.Errorf("after the undo %q is lifted", me.lifted())
	}
}

func TestAGuestsNameGoesWithTakeASeatOrIsRefusedInView(t *testing.T) {
	site, open := start(t)
	host := site.Visitor()
	game := host.Create("seat=me&seat=open&seat=open")
	me := open().open(game)
	retype := func(name string) {
		eval[bool](me, element("#name")+".select(), true")
		me.press(name)
	}
	retype(strings.Repeat("x", 28))
	me.tap("#join")
	me.see("#name-problem", "has 28")
	retype("Bo" + kb.Enter)
	me.await(element("#my-name [name=shown_name]") + `.value === "Bo"`)
	if host.Game(game).Version != 1 {
		t.Fatal("a seat was taken by a refused name, or by Enter")
	}
	retype("Bob")
	me.tap("#join")
	me.see(".lobby ol", "Bob")
	me.see("h1", "Bob")

	closing := open().as(host).open(game)
	closing.tap("#leave")
	if closing.see("#closing", "1 guest has taken a seat"); host.Game(game).Status != engine.Waiting {
		t.Fatal("one tap closed the table")
	}
	closing.tap("#close")
	host.AwaitGame(game, "the table has closed", func(g apptest.Game) bool { return g.Status == engine.Over })
}
