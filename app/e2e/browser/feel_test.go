package browser_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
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
		if me.tapDie(step.die); me.lifted() != step.lifted {
			t.Errorf("%s: %q is lifted", step.name, me.lifted())
		}
	}
	me.see(".reading", "The 2 does not score")

	me.do(chromedp.Reload())
	if me.see("#bank", "Bank 100"); me.lifted() != "1" {
		t.Errorf("after a reload %q is lifted", me.lifted())
	}
	me.tapDie(1)
	me.tap("#bank")
	me.see(".pot", "+550")
	me.wantNoComplaints()
}

func TestEightLikeNamesStayDistinctOnAPhone(t *testing.T) {
	site, open := start(t)
	c, form := site.Visitor(), ""
	for _, name := range []string{"Grandmother Ann", "Grandmother Bea", "Alexandra", "Alexandru", "", "", "Christopher Jr", "Christopher Sr"} {
		form += "&seat=local&seat_name=" + url.QueryEscape(name)
	}
	me := open().as(c)
	me.resize(360, 560)
	seen := eval[[]string](me.open(c.Create(form)), `[...document.querySelectorAll(".scores bdi")].map(name =>
		[...name.children.length ? name.children : [name]].map(part => [...part.textContent].filter((_, i) => {
			const letter = new Range();
			letter.setStart(part.firstChild, i), letter.setEnd(part.firstChild, i + 1);
			return letter.getBoundingClientRect().right <= part.getBoundingClientRect().right + 0.5 - (part.scrollWidth > part.clientWidth ? 12 : 0);
		}).join("")).join(""))`)
	if len(slices.Compact(slices.Sorted(slices.Values(seen)))) != 8 {
		t.Errorf("the names read %q", seen)
	}
}

func TestAFinaleSoundsBuzzesAndSharesByTheResult(t *testing.T) {
	site, open := start(t)
	c, friend := site.Visitor(), site.Visitor()
	me := open().as(c)
	for want, loser := range map[string]int{"win": 1, "lose": 0} {
		game := c.Create("seat=me&seat=open&target=1000")
		me.open(game).tap("#show-menu")
		me.tap("#menu .sheet-top a")
		eval[bool](me, `scrollTo(0, 300); navigator.vibrate = pattern => window.buzzed = pattern; navigator.share = async ({text}) => window.shared = text; true`)
		friend.Post(game+"/join", "").Want(303)
		me.await(element("#felt") + " && scrollY === 0")

		eval[bool](me, "window.buzzed = null, true")
		[]func(){func() { c.Post(game+"/resign", "").Want(303) }, func() { friend.Post(game+"/resign", "").Want(303) }}[loser]()
		me.await(fmt.Sprintf(`%s.dataset.sound === %q && buzzed === buzzes.%[2]s`, element("#table"), want))
		me.tap("#share-button")
		if shared := eval[string](me, "window.shared"); !strings.HasSuffix(shared, game+"/replay") {
			t.Errorf("it shared %q", shared)
		}
	}
	me.wantNoComplaints()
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
