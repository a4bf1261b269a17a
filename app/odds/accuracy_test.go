package odds_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestOldGamesOfZilchAndTenTurnsAreGradedWithNobodyAskingAndEstimatedGamesNever(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		for _, form := range []string{"seat=me&seat=easy&rules=zilch", "seat=me&seat=easy&rules=ten_turns", "seat=me&seat=easy&seat=easy"} {
			me.GiveUpAfter(me.Create(form), 6, apptest.SensibleChoice)
		}
		graded := func() bool {
			return site.Rows("accuracies") == 2 && site.Rows("player_games WHERE gradable") == 2 && site.Rows("jobs") == 0
		}
		apptest.Await(t, "the games of two are graded", graded)

		// As an earlier release left them.
		site.Exec(`DELETE FROM accuracies; UPDATE player_games SET gradable = FALSE; UPDATE games SET followed_up = 4`)
		apptest.Await(t, "they are graded again", graded)
		me.Get("/me").Want(200).Lacks("rating-now")

		site.Exec(`UPDATE player_games SET gradable = FALSE`)
		site.Command("rebuild")
		apptest.Await(t, "a rebuild agrees", graded)
	})
}
