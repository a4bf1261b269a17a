package browser_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

func TestTwoPlayersAndASpectatorPlayThroughARestartToARematch(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	ann, bob, television := open(), open(), open()
	television.resize(1920, 1080)
	ann.open("/new?seat=me&seat=open&rules=standard&target=1000").tap("#create")
	game := ann.game()
	television.open(game).see("#table", "Waiting for 1 more player")
	eval[bool](bob.open(game), element("#name")+".select(), true")
	bob.press("Bob")
	bob.tap("#join")
	television.see(".scores", "Bob")
	ann.await(`document.title.includes("Your turn")`)

	everyone, moves := []*window{ann, bob, television}, 0
	end := playOut(site, game, func(g apptest.Game) {
		moves++
		if moves == 2 {
			for _, w := range everyone {
				w.awaitVersion(g.Version)
			}
			site.Stop()
			for _, w := range everyone {
				w.await(element("#offline") + ".checkVisibility()")
			}
			site.Resume()
			for _, w := range everyone {
				w.await(element("#offline") + ".hidden")
			}
		}
		everyone[*g.Seat].move(g)
		television.awaitVersion(g.Version + 1)
	})

	english := words.In(words.English)
	standings := english.Number(slices.Max(end.Scores)) + " " + english.Number(slices.Min(end.Scores))
	for _, w := range everyone {
		w.see("#status", "Game over")
		got := eval[string](w, `[...document.querySelectorAll(".standings th + td")].map(b => b.innerText).join(" ")`)
		if got != standings {
			t.Errorf("a window shows %s for the scores %v", got, end.Scores)
		}
	}
	bob.tap("#again")
	ann.see(".note", "A rematch has been offered")
	television.see(".controls", "Watch the rematch")
	ann.tap("#again")
	bob.see("#status", "Your turn")
}

func TestTheLinkIsCopiedWhereThereIsNoClipboardAPI(t *testing.T) {
	site, open := start(t)
	host := open()
	home := strings.Replace(site.URL, "127.0.0.1", "home.test", 1)
	host.do(chromedp.Navigate(home + "/new?seat=me&seat=open"))
	host.tap("#create")
	game := host.game()
	eval[bool](host, `addEventListener("copy", e => window.copied = e.target.value), true`)
	host.glimpse(element("[data-copy]")+`.innerText.includes("Copied")`, func() { host.tap("[data-copy]") })
	if got := eval[string](host, `navigator.clipboard ? "there is a clipboard API" : window.copied`); got != home+game {
		t.Errorf("copied: %s", got)
	}
}

func TestAGuestsNameGoesWithTakeASeatOrIsRefusedInView(t *testing.T) {
	site, open := start(t)
	host := site.Visitor()
	game := host.Create("seat=me&seat=open&seat=open")
	me := open().open(game)
	retype := func(name string) {
		me.await(`document.readyState === "complete" && ` + element("#name")) // a page's top shows before the rest has come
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
	closing.see("#closing", "1 guest has taken a seat")
	if host.Game(game).Status != engine.Waiting {
		t.Fatal("one tap closed the table")
	}
	closing.tap("#close")
	host.AwaitGame(game, "the table has closed", func(g apptest.Game) bool { return g.Status == engine.Over })
}
