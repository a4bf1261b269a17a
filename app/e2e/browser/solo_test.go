package browser_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

const buttonPlaces = `JSON.stringify([scrollY, ...["roll", "bank"].map(id => {
	const b = document.getElementById(id);
	return [b.offsetLeft, b.offsetTop, b.offsetWidth, b.offsetHeight, b.offsetTop + b.offsetHeight <= innerHeight];
})])`

func TestAWholeGameOnAPhoneWithTheButtonsInPlaceAndNoConsoleError(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	site, open := start(t)
	me := open().open("/")
	me.tap("#play")
	game := me.game()
	me.see(".tip", "1s, 5s and three of a kind")
	places := eval[string](me, buttonPlaces)
	if !strings.HasPrefix(places, "[0,") || strings.Contains(places, "false") {
		t.Fatalf("the buttons need scrolling to: %s", places)
	}
	me.tap(".tip button")
	me.await(`!document.querySelector(".tip").checkVisibility()`)
	me.tap("[data-switch=sound]")
	eval[bool](me, `scrollTo(0, 0), true`)

	end := playOut(site, game, func(g apptest.Game) {
		me.move(g)
		if now := eval[string](me, `document.getElementById("roll") ? `+buttonPlaces+` : ""`); now != "" && now != places {
			t.Fatalf("after version %d the buttons moved from %s to %s", g.Version, places, now)
		}
	})

	me.see("#verdict", map[bool]string{true: "You win!", false: "Tally wins"}[end.State.Won(0)])
	me.see("#earned", fmt.Sprintf("You earn %d result point", end.ResultPoints[0]))
	if !eval[bool](me, `audio.state === "running"`) {
		t.Error("sound was switched on, and none was made")
	}
	me.tap("#again")
	me.see(".pot", "Race to 10,000")
	me.wantNoComplaints()
}

func TestAGameByKeyboardKeepsTheFocusAndSpeaksEachThrow(t *testing.T) {
	t.Parallel()
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&target=2000")
	me := open().as(c).open(game)
	me.resize(1280, 800)

	playOut(site, game, func(g apptest.Game) {
		choice := apptest.SensibleChoice(g.State)
		if len(choice.Keep) > 0 { // a die is about to be replaced, and the focus is on it
			eval[bool](me, `document.querySelector("[name=keep]:enabled").focus(), true`)
		} else {
			eval[bool](me, `document.getElementById("roll").focus(), true`)
		}
		me.settle()
		for _, position := range choice.Keep {
			if !strings.Contains(me.lifted(), strconv.Itoa(position)) {
				me.press(strconv.Itoa(position + 1))
			}
		}
		me.press(map[bool]string{false: "r", true: "b"}[choice.Bank])
		me.awaitVersion(g.Version + 1)
		me.await(`document.activeElement.closest("#table")`)

		spoken := "banked"
		for _, r := range c.Game(game).Events[g.Version:] {
			if rolled, ok := r.Event.(engine.Rolled); ok {
				spoken = "threw " + strings.Join(strings.Split(rolled.Faces.String(), ""), ", ")
			}
		}
		me.await(fmt.Sprintf(`%s.textContent.includes(%q)`, element("#speech[aria-live]"), spoken))
	})
	me.settle()
	me.press(kb.Enter)
	me.see(".tags", "Series")
	me.wantNoComplaints()
}

func TestAGamePlaysToTheEndWithJavaScriptOff(t *testing.T) {
	site, open := start(t)
	me := open()
	call(me, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	me.open("/new?rules=classic&target=1500&first=host&seat=me&seat=easy").tap("#create")
	game := me.game()
	playOut(site, game, func(g apptest.Game) {
		me.awaitVersion(g.Version) // the page refreshes itself while the computer plays
		if len(g.Faces) > 0 {
			me.see("#bank", "Keep and bank")
		}
		me.move(g)
	})
	me.see("#again", "Play again")
	if me.has("html.scripted") {
		t.Error("the script ran after all")
	}
}

func TestQuickTapsOnASlowLinkAnswerAtOnceAndNoneIsLost(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=444523").Want(303)
	me := open().as(c).open(game)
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
		if got := eval[string](me, `[".reading", "#roll", "#bank"].map(s => document.querySelector(s).textContent.trim()).join("|")`); got != step.says {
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

func TestResigningAsksFirst(t *testing.T) {
	site, open := start(t)
	me := open().open("/")
	me.tap("#play")
	game := me.game()
	me.tap("#resign summary")
	me.see("#resign", "It counts as a loss")
	me.await(element("#resign button") + ".getBoundingClientRect().bottom <= innerHeight")
	if status := site.Visitor().Game(game).Status; status != engine.Playing {
		t.Fatalf("after one tap the game is %s", status)
	}
	me.tap("#resign button")
	me.see("#verdict", "Tally wins")
}
