//go:build unix

package crossbrowser

import (
	"testing"

	"tenthousand/app/apptest"
)

func keepScoreWithoutTheServer(t *testing.T, site *apptest.Site, me *window) {
	c := site.Named("Ann")
	game := c.Table(c.Create("seat=me&seat=local&dice=pad"))
	me.as(c).open(game.Path)
	enter := func(digit string) {
		me.tap(`[data-types="` + digit + `"]`)
		me.tap(`[data-types="50"]`)
		me.tap("#enter")
	}
	enter("6")
	me.see("#status", "Player 2’s turn")

	// The relay stays, and answers 502. htmx would log each stream that fails, which is no fault of the page.
	eval[nothing](me, `void (console.error = () => {})`)
	site.Stop()
	enter("3")
	me.see("#show-waiting b", "1")
	me.tap("#bust")
	me.see("#show-waiting b", "2")
	me.inspect("entries that wait")
	site.Resume()
	c.Forget()
	apptest.Await(t, "both are stored", func() bool { return c.Game(game.Path).Version == 8 })
	game.Shows("#sheet", "350")
	me.await("!" + element("#show-waiting"))
}
