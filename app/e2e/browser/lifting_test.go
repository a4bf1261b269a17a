package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestLiftingDoesWhatCanOnlyBeMeant(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=414452").Want(303)
	me := open().as(c).open(game)
	// The clock stands still until it is moved, so that "at once" and "later" do not depend on the machine.
	eval[bool](me, `window.now = Date.now(); Date.now = () => now; true`)
	for _, step := range []struct {
		name   string
		later  bool
		die    int
		lifted string
	}{
		{"one of a set lifts the set", true, 2, "023"},
		{"a second tap on it at once is habit", false, 0, "023"},
		{"a single joins it", true, 1, "0123"},
		{"one of the set drops the set", true, 3, "1"},
		{"a dim die stays down", true, 5, "1"},
	} {
		if step.later {
			eval[int](me, "now += 5000")
		}
		me.tapDie(step.die)
		if me.lifted() != step.lifted {
			t.Errorf("%s: %q is lifted", step.name, me.lifted())
		}
	}
	me.see(".reading", "The 2 does not score")

	me.do(chromedp.Reload())
	me.see("#bank", "Bank 100")
	if me.lifted() != "1" {
		t.Errorf("after a reload %q is lifted", me.lifted())
	}
	me.tapDie(1)
	me.tap("#bank")
	me.see(".pot", "+550")
	me.wantNoComplaints()
}

func TestASetLiftedByOneTapSwallowsNoTapOnTheNextThrow(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=222146").Want(303)
	me := open().as(c).open(game)
	eval[bool](me, `(now => Date.now = () => now)(Date.now()), true`) // however slow the test, the taps are quick ones

	me.tapDie(0)
	me.await(element(`[name=keep][value="1"]:checked`))
	c.Post(game+"/roll", "version=3&keep=0&keep=1&keep=2&faces=215").Want(303)
	me.awaitVersion(5)
	me.tapDie(1)

	if got := me.lifted(); got != "1" {
		t.Errorf("%q is lifted", got)
	}
}

func TestLiftedDiceSurviveEveryKindOfPush(t *testing.T) {
	site, open := start(t)
	c, bob, cat := site.Visitor(), site.Visitor(), site.Visitor()
	game := c.Create("seat=me&seat=open&seat=open&dice=real")
	bob.Post(game+"/join", "").Want(303)
	cat.Post(game+"/join", "").Want(303)
	c.Post(game+"/roll", "version=4&faces=112335").Want(303)
	me := open().as(c).open(game)
	me.lift(0, 5)
	me.tap(`[data-types="2"]`)

	for _, push := range []func(){
		func() { bob.Post("/me", "name=Roberta").Want(303); me.see(".scores", "Roberta") },
		func() { cat.Post(game+"/resign", "").Want(303); me.awaitVersion(6) },
	} {
		push()
		me.see("#bank", "Bank 150")
		if lifted, typed := me.lifted(), eval[string](me, element("[name=faces]")+".value"); lifted != "05" || typed != "2" {
			t.Fatalf("after a push %q is lifted and %q typed", lifted, typed)
		}
	}
	me.tap(`[data-types=""]`)
	me.tap("#bank")
	me.see(".pot", "+150")
	me.wantNoComplaints()
}

func TestQuickTapsOnASlowLinkAnswerAtOnceAndNoneIsLost(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=444523").Want(303)
	me := open().as(c).impatient().open(game)
	me.slowLink()

	for _, step := range []struct {
		position int
		says     string
	}{
		{-1, "Tap the dice to keep|Enter|Bank 450with all that score"},
		{2, "three 4s 400|Enter 3 dice28% chance of a bust|Bank 400makes 400"},
		{3, "three 4s 400 + a 5 50|Enter 2 dice44% chance of a bust|Bank 450makes 450"},
	} {
		if step.position >= 0 {
			me.lift(step.position)
		}
		got := eval[string](me, `[".reading", "#roll", "#bank"].map(s => document.querySelector(s)).map(`+textOf+`).join("|")`)
		if got != step.says {
			t.Errorf("straight after the tap the table says %q, want %q", got, step.says)
		}
	}
	me.tapDie(3)
	bank := me.aim("#bank")
	me.tapAt(bank)
	me.tapAt(bank)
	me.see(".pot", "+400")
	if g := c.Game(game); g.Scores[0] != 400 || g.Version != 5 {
		t.Errorf("the game is at %+v", g.Document)
	}
	me.wantNoComplaints()
}
