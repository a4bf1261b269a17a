package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// twice presses, and again both at once and when the answer is on show.
func (w *window) twice(press func(), answered string) {
	w.t.Helper()
	press()
	press()
	w.await(answered)
	eval[int](w, "finger.presses = 0")
	press()
	if eval[int](w, "finger.presses") > 0 {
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
	site, open := start(t)
	for _, slow := range []bool{false, true} {
		c, host := site.Visitor(), site.Visitor()
		me := open().as(c).impatient()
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

func TestTheGuardLetsAPressElsewhereThroughAndEndsByItself(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=112335").Want(303)
	me := open().as(c).open(game)
	all, die := me.aim("#lift-all"), me.aim(`.spot[data-key="6"]`)

	eval[bool](me, "finger.patient = false")
	me.tapAt(all)
	me.await(element(".shield") + " && finger.guard")
	me.tapAt(die)
	if me.lifted() != "01" {
		t.Errorf("%q is lifted", me.lifted())
	}

	eval[bool](me, "finger.patient = true")
	me.glimpse(element(".shield"), func() { me.tapAt(all) })
	me.await("!" + element(".shield"))
}

func TestButtonsThatChangeUnderAFingerWaitForIt(t *testing.T) {
	site, open := start(t)
	c, friend := site.Visitor(), site.Visitor()
	game := c.Create("seat=me&seat=open")
	friend.Post(game+"/join", "").Want(303)
	me := open().as(c).impatient().open(game)
	roll := me.aim("#roll")
	friend.Post(game+"/resign", "").Want(303)
	me.await(element("#again"))
	me.tapAt(roll)
	if eval[int](me, "finger.presses") > 0 {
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
		if !scripted {
			me.withoutScripts()
		}
		me.open(game).lift(0)
		bank := me.aim("#bank")
		bank.Y += 28 // below the sheet
		me.tap("#show-rules")
		me.see("#house-rules", "Three pairs")
		me.settle()
		me.press("b")
		me.tapAt(bank)
		me.await("!" + element("#house-rules") + ".checkVisibility()")
		me.settle()
		if me.lifted() != "0" || c.Game(game).Version != 3 {
			t.Errorf("scripted %t: %q is lifted, at version %d", scripted, me.lifted(), c.Game(game).Version)
		}
	}
}
