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
