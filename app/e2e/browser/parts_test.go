package browser_test

import (
	"net/http"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

// showsWholeTable holds once the page's scores and log are those of a table that is fetched whole.
const showsWholeTable = `fetch(location.pathname).then(r => r.text()).then(html => {
	const whole = new DOMParser().parseFromString(html, "text/html");
	const same = id => document.getElementById(id)?.textContent === whole.getElementById(id)?.textContent;
	return !document.querySelector("[hx-preserve]") && ["scores", "log", "tags"].every(same);
})`

func TestAPageHasTheWholeTableHoweverItsMovesArrive(t *testing.T) {
	const muteStream = `document.addEventListener("htmx:sse:before:message", e => window.muted && e.preventDefault()); true`
	const refuseStream = `document.addEventListener("htmx:sse:before:connection", e => e.preventDefault()); restartStream(); true`
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local")
	me := open().as(c).open(game)
	me.await(element(".stream") + "._htmx.sse")
	eval[bool](me, muteStream)
	for _, step := range []struct{ how, script string }{
		{"by its stream", "true"},
		{"when its stream has died without a word", "window.muted = true"},
		{"when its stream has lost events", "!(window.muted = false)"},
		{"without a stream", refuseStream},
	} {
		eval[bool](me, step.script)
		for range 2 {
			if g := c.Game(game); g.Status == engine.Playing {
				me.move(g)
			}
		}
		c.Post("/me", "name=Ann+"+step.how[:6]).Want(http.StatusSeeOther)
		eval[bool](me, "!(window.muted = false)")
		apptest.Await(t, "the page has the whole table "+step.how, func() bool { return eval[bool](me, showsWholeTable) })
	}
	me.wantNoComplaints()
}
