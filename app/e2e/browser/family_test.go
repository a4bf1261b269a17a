package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

func TestTwoPlayersAndASpectatorPlayThroughARestartToARematch(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	site, open := start(t)
	ann, bob, television := open(), open(), open()
	television.resize(1920, 1080)
	ann.open("/new?seat=me&seat=open&rules=standard&target=2000").tap("#create")
	game := ann.game()
	television.open(game).see("#table", "Waiting for 1 more player")
	eval[bool](bob.open(game), element("#name")+".select(), true")
	bob.press("Bob")
	bob.tap("#join")
	television.see(".scores", "Bob")
	ann.await(`document.title.includes("Your turn")`)

	everyone, moves := []*window{ann, bob, television}, 0
	end := playOut(site, game, func(g apptest.Game) {
		if moves++; moves == 3 {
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

	for _, w := range everyone {
		w.see("#status", "Game over")
		if got := eval[string](w, `[...document.querySelectorAll(".standings th + td")].map(b => b.innerText).join(" ")`); got != words.In(words.English).Number(slices.Max(end.Scores))+" "+words.In(words.English).Number(slices.Min(end.Scores)) {
			t.Errorf("a window shows %s for the scores %v", got, end.Scores)
		}
	}
	bob.tap("#again")
	ann.see(".note", "A rematch has been offered")
	television.see(".controls", "Watch the rematch")
	ann.tap("#again")
	bob.see("#status", "Your turn")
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

func TestRealDiceThroughTheWorkedCasesOfTheRules(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	site, open := start(t)
	c := site.Visitor()
	me := open().as(c).open(c.Create("seat=me&seat=local&dice=real"))
	enter := func(faces, then string) {
		t.Helper()
		version := eval[int](me, "+"+element("#table")+".dataset.version")
		for _, face := range faces {
			me.tap(`[data-types="` + string(face) + `"]`)
		}
		me.tap("#roll")
		me.awaitVersion(version + 1)
		me.see(".pot", then)
	}
	refused := func(why string) { t.Helper(); me.tap("#bank"); me.see("#notice", why) }
	bank := func(points string) { t.Helper(); me.tap("#bank"); me.see(".pot", "+"+points) }

	enter("112335", "0")
	me.tap("#lift-all")
	enter("124", "350")
	me.lift(0)
	enter("34", "350 lost")
	me.tap("#undo")
	me.see("#bank", "Bank 350")
	enter("34", "Bust!")

	enter("112346", "0")
	me.lift(0, 1)
	enter("1234", "300")
	me.lift(0)
	bank("300")

	enter("433343", "0")
	if !me.has(`[name=keep][value="0"]:disabled`) || !me.has(`[name=keep][value="4"]:disabled`) {
		t.Error("the 4s of 433343 can be lifted")
	}
	me.tap("#lift-all")
	bank("600")

	enter("111155", "0")
	me.tap("#lift-all")
	me.see(".hot-call", "Hot dice!")
	enter("111125", "2,100")
	me.tap("#lift-all")
	me.see(".reading", "four 1s 2,000 + a 5 50")
	bank("4,150")

	enter("123446", "100") // the only keep there is comes lifted
	me.lift(0)
	enter("52346", "150")
	bank("150")

	me.open(c.Create("seat=me&seat=local&dice=real&opening=500"))
	me.tap("[name=faces]")
	me.press("4, 4, 4, 5, 5, 2\r")
	me.lift(0, 1, 2, 3)
	refused("50 more to open")
	me.lift(4)
	bank("500")
}

func TestTheLinkIsCopiedWhereThereIsNoClipboardAPI(t *testing.T) {
	site, open := start(t)
	host := open()
	home := strings.Replace(site.URL, "127.0.0.1", "home.test", 1)
	host.do(chromedp.Navigate(home + "/new?seat=me&seat=open"))
	host.tap("#create")
	game := host.game()
	eval[bool](host, `addEventListener("copy", e => window.copied = e.target.value), true`)
	host.tap("[data-copy]")
	host.see("[data-copy]", "Copied")
	if got := eval[string](host, `navigator.clipboard ? "there is a clipboard API" : window.copied`); got != home+game {
		t.Errorf("copied: %s", got)
	}
}

func TestTheCountdownRunsAndThePassButtonAppearsByItself(t *testing.T) {
	site, open := start(t)
	c, friend := site.Visitor(), site.Visitor()
	timed, untimed := c.Create("seat=me&seat=open&clock=30"), c.Create("seat=open&seat=me")
	friend.Post(timed+"/join", "").Want(303)
	friend.Post(untimed+"/join", "").Want(303)
	me := open().as(c).open(timed)
	me.await(`/^4:[0-5]/.test(` + element(".clock") + `.innerText)`)

	site.Clock.Advance(5*time.Minute - 500*time.Millisecond)
	me.open(untimed).await(element("#pass") + ".checkVisibility()")
	site.Clock.Advance(time.Second)
	me.tap("#pass")
	me.see(".pot", "Out of time")
}

func TestATableThatArrivesOutOfOrderIsIgnored(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	late := c.Post(game+"/roll", "version=2&faces=112335", "HX-Request", "true").Want(200).Body
	c.Post(game+"/roll", "version=3&keep=0&faces=55234").Want(303)
	me := open().as(c).open(game)
	me.lift(1)

	eval[bool](me, fmt.Sprintf(`htmx.swap({text: %q, target: "#table", swap: "outerMorph", sourceElement: document.body}).then(() => true)`, late))
	if version := eval[int](me, "+"+element("#table")+".dataset.version"); version != 5 || me.lifted() != "1" {
		t.Errorf("the table went to version %d, with %q lifted", version, me.lifted())
	}
}
