package moderation_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestABanTakesAPlayerOutOfPublicUntilItIsLifted(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		site.Clock.Set(time.Now())
		rude, pages, bob := troll(site)
		page, cat := rude.Page(), site.Named("Cat")
		sent, seek := rude.Challenge(cat, ""), rude.Pair()

		site.Command("ban", page)
		if said := site.Command("ban", page); said != `"Rude Word" was banned already` {
			t.Errorf("it says %s", said)
		}
		isHidden := func() {
			t.Helper()
			for i, path := range pages {
				if shown := bob.At(other.URL).Get(path).Want(200).Lacks("Rude"); i < 4 {
					shown.Lacks(page, pages[4])
				}
			}
		}
		isHidden()
		site.Command("rebuild")
		site.AwaitJobs()
		isHidden()

		cat.Get("/").Lacks(sent)
		if cat.Pair() == seek || cat.AwaitGame(sent, "the challenge is closed",
			func(g apptest.Game) bool { return g.Status == engine.Over }).State.Begun() {
			t.Error("they have met someone")
		}
		rude.Post("/pair", "").Want(403, "banned")
		rude.Post(bob.Page()+"/challenge", "").Want(403, "banned")
		rude.Post("/games", "seat=me&seat=open&public=on").Want(403, "banned")
		rude.Post(bob.Create("seat=me&seat=open&public=on")+"/join", "").Want(403, "banned")
		bob.Post(page+"/challenge", "").Want(403, "can no longer be invited")
		rude.Post("/me", "name=Ruder").Want(422)
		rude.Get("/me").Want(200, "You are banned")
		rude.Get(rude.Create("seat=me&seat=easy")).Want(200)

		site.Command("unban", page)
		for _, path := range pages[1:] {
			bob.At(other.URL).Get(path).Want(200, "Rude")
		}
		rude.Pair()
	})
}

func TestABannedPlayersOwnBoardHasItsRanksInOrder(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		rival, me := site.Named("Ann"), site.Named("Rude")
		rival.Post(rival.BeginDaily()+"/resign", "").Want(303)
		game := me.BeginDaily()
		apptest.PlayUntil(game, func(g apptest.Game) bool { return g.Scores[0] > 0 }, me)
		me.Post(game+"/resign", "").Want(303)
		site.Command("ban", me.Page())

		board := me.Get("/daily").Want(200, "Rank 1 of 2")
		mine, last := board.Text("tr.mine:first-child"), board.Text(".leaderboard tbody tr:last-child")
		if !strings.HasPrefix(mine, "1") || !strings.HasPrefix(last, "2Ann") {
			t.Errorf("the rows are %q and %q", mine, last)
		}
		me.Get(game).Want(200, "1 of 2")
		rival.Get("/daily").WantCount(".leaderboard tbody tr", 1).Lacks("1 of 2")
	})
}
