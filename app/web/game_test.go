package web_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
)

func TestAGameAgainstTheComputerPlaysToTheEndWithPlainForms(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		me.Get("/").Want(200, "Play now")
		game := me.Create("seat=me&seat=medium&target=2000")
		stream := site.Visitor().Stream(game)

		end := apptest.PlayOut(game, me)

		me.Get(game).Want(200, "Play again", "result point")
		stream.At(end.Version).Want(200, "Game over").Lacks("Play again")
		report, err := audit.Check(strings.NewReader(me.Get(game + ".json").Body))
		if err != nil || !report.DiceChecked {
			t.Fatalf("the saved game does not check out: %+v, %v", report, err)
		}
		for _, page := range []string{game + "/replay", game + "/review", game + "/dice", "/me", "/watch", "/daily", "/new", "/rules", "/odds"} {
			me.Get(page).Want(200)
		}
	})
}
