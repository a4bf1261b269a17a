package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

func TestATableThatArrivesOutOfOrderIsIgnored(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	late := c.Post(game+"/roll", "version=2&faces=112335", "HX-Request", "true").Want(200).Body
	c.Post(game+"/roll", "version=3&keep=0&faces=55234").Want(303)
	me := open().as(c).open(game)
	me.lift(1)

	eval[bool](me, fmt.Sprintf(`htmx.swap({text: %q, target: "#table", swap: "outerMorph", sourceElement: document.body})
		.then(() => true)`, late))
	if version := eval[int](me, "+"+element("#table")+".dataset.version"); version != 5 || me.lifted() != "1" {
		t.Errorf("the table went to version %d, with %q lifted", version, me.lifted())
	}
}

// holdAnswer has the answer to an element's next request wait for window.release.
const holdAnswer = `document.addEventListener("htmx:before:request", ({detail: {ctx}}) => {
	if (!ctx.sourceElement.matches(%q) || window.release) return;
	ctx.fetch = (...request) => fetch(...request).then(answer => new Promise(resolve => window.release = () => resolve(answer)));
	document.addEventListener("htmx:finally:request", ({detail}) => window.finished ||= detail.ctx === ctx);
}), true`

func TestASlowAnswerDoesNotUndoWhatTheStreamHasBroughtMeanwhile(t *testing.T) {
	site, open := start(t)
	c := site.Named("Ann")
	me := open().as(c).open(c.Create("seat=me&seat=local"))
	me.await(element(".stream") + "._htmx.sse")
	eval[bool](me, fmt.Sprintf(holdAnswer, ".poll"))
	eval[bool](me, `catchUp(() => true), true`)
	me.await("window.release")
	c.Post("/me", "name=Beatrix").Want(303)
	me.see("#scores", "Beatrix")

	eval[bool](me, `release(), true`)
	me.await("window.finished")
	if scores := eval[string](me, element("#scores")+".textContent"); !strings.Contains(scores, "Beatrix") {
		t.Errorf("the scores have gone back to %q", scores)
	}
}

func TestAHintIsShownThoughTheStreamBringsATableWhileItIsAwaited(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=easy&coach=on&first=host")
	apptest.PlayUntil(game, func(g apptest.Game) bool { return len(g.Faces) > 0 }, c)
	me := open().as(c).open(game)
	me.await(element(".stream") + "._htmx.sse")
	eval[bool](me, fmt.Sprintf(holdAnswer, "#hint"))
	me.tap("#hint")
	me.await("window.release")
	eval[bool](me, `document.addEventListener("htmx:sse:after:message", () => window.pushed = true), restartStream(), true`)
	me.await("window.pushed")
	eval[bool](me, `release(), true`)
	me.see(".advice", "Keep")
}

func TestAHintStaysUntilTheNextMoveThoughTheStreamConnectsAgain(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=easy&coach=on&first=host")
	g := apptest.PlayUntil(game, func(g apptest.Game) bool { return len(g.Faces) > 0 }, c)
	me := open().as(c).open(game)
	me.await(element(".stream") + "._htmx.sse")
	me.tap("#hint")
	me.see(".advice", "Keep")

	eval[bool](me, `document.addEventListener("htmx:after:swap", () => window.pushed = true), restartStream(), true`)
	me.await("window.pushed")
	if !me.has(".advised") {
		t.Error("the hint has gone")
	}
	c.Move(game, g)
	me.awaitVersion(g.Version + 1)
	me.await("!" + element(".advised"))
}

// hidden stands in for a tab in the background, which a headless browser does not have.
const hidden = `Object.defineProperty(document, "hidden", {get: () => true})`

func TestManyTabsShareAFewStreamsAndAllKeepUp(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t, func(s *node.Settings) { s.MetricsAddr = "127.0.0.1:0" })
	c, friend, operator := site.Visitor(), site.Visitor(), apptest.NewClient(t, site.Metrics)
	streams := func(n int) {
		t.Helper()
		apptest.Await(t, fmt.Sprint(n, " streams are open"), func() bool {
			return strings.Contains(operator.Get("").Body, fmt.Sprintf("tenthousand_streams %d\n", n))
		})
	}
	me := open().as(c)
	inBackground := func(path string) *window { return me.tab().runFirst(hidden).open(path) }

	inBackground(c.Create("seat=me&seat=easy"))
	var games []string
	var tabs []*window
	for range 7 {
		game := c.Create("seat=open&seat=me")
		friend.Post(game+"/join", "").Want(303)
		games, tabs = append(games, game), append(tabs, inBackground(game))
	}
	streams(3)
	for _, game := range games {
		friend.Post(game+"/resign", "").Want(303)
	}
	for _, tab := range tabs {
		tab.await(element("#table.finished"))
	}
	streams(0)
	me.tab().open(games[0])
	streams(1)
}
