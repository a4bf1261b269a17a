package web_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func beginDaily(c *apptest.Client) string { c.T.Helper(); return c.Post("/daily", "").Location() }

func TestTheDailyIsOneAttemptWithTheSameThrowsForEveryone(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob := site.Visitor(), site.Visitor()
		ann.Get("/daily").Want(200, "Play today’s game")
		clicks := atOnce(t, "/daily", "", ann, ann, ann, ann)
		game := clicks[0].Location()
		for _, click := range clicks {
			if click.Location() != game {
				t.Fatalf("a double click led to %s and to %s", game, click.Location())
			}
		}
		first, second := apptest.PlayOut(game, ann), apptest.PlayOut(beginDaily(bob), bob)
		if first.Version != second.Version || !slices.Equal(first.Scores, second.Scores) || first.ID == second.ID {
			t.Errorf("the same choices led to %v and to %v", first.Scores, second.Scores)
		}
		if again := beginDaily(ann); again != game {
			t.Errorf("a finished Daily was begun again, at %s", again)
		}
		board := ann.Get("/daily").Want(200, "1 of 2", "12h 00m")
		if ranks := board.Text(".leaderboard tbody td:first-child"); ranks != "11" {
			t.Errorf("level players have the ranks %q", ranks)
		}

		site.Clock.Advance(24 * time.Hour)
		if tomorrow := ann.Game(beginDaily(ann)); *tomorrow.Commitment == *first.Commitment {
			t.Error("two days share a seed")
		}
	})
}

func TestADailyIsHiddenOnEveryRouteUntilItsDayCloses(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, rival := site.Visitor(), site.Visitor()
		beginDaily(rival)
		game := beginDaily(me)
		end := apptest.PlayOut(game, me)
		pages := []string{"", ".json", "/replay", "/replay?at=3", "/review", "/dice"}

		site.Clock.Set(time.Date(2027, time.March, 15, 0, 59, 59, 0, time.UTC))
		for _, route := range append(pages, "/stream", "/hint") {
			rival.Get(game+route).Want(403, "stays hidden").Lacks(`id="table"`)
		}
		for _, route := range []string{"roll", "bank", "undo", "pass", "skip", "resign", "join", "start", "rematch", "name"} {
			for _, form := range []string{"version=1&slot=0&name=x", "version=x&seat=x"} {
				rival.Post(game+"/"+route, form).Want(403).Lacks(`id="table"`)
			}
		}
		for _, path := range []string{"/watch", "/daily/2027-03-14", "/players/" + string(end.State.Setup.Host)} {
			rival.Get(path).Want(200).Lacks(game)
		}
		if me.Get(game+"/dice").Want(200, "Secret until the day closes"); me.Game(game).Seed != nil {
			t.Error("its own player is shown the seed")
		}

		site.Clock.Advance(time.Second)
		for _, route := range pages {
			rival.Get(game + route).Want(200)
		}
		if rival.Get("/daily/2027-03-14").Want(200, game+"/replay"); rival.Game(game).Seed == nil {
			t.Error("the seed is still secret")
		}
	})
}

func TestAGameBelongsToTheDayOnWhichItBeganAndEndsWhenThatCloses(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		owl, dawdler := named(site, "Owl"), named(site, "Dawdler")
		site.Clock.Set(time.Date(2027, time.March, 14, 23, 58, 0, 0, time.UTC))
		late, open := beginDaily(owl), beginDaily(dawdler)
		site.Clock.Advance(7 * time.Minute)
		apptest.PlayOut(late, owl)
		if got := owl.Get("/daily/2027-03-14").Text(".leaderboard tbody th"); got != "Owl" {
			t.Errorf("the day it began has %q", got)
		}
		owl.Get("/daily").Want(200, "Nobody has finished yet", "15 March", "1 day")

		site.Clock.Advance(55 * time.Minute)
		if status := dawdler.Post(open+"/roll", "version=2").Status; status != 409 && status != 422 {
			t.Errorf("a move after the close got %d", status)
		}
		if g := dawdler.Game(open); !g.State.Won(1) || g.State.Result.Reason != engine.DayClosed || g.Version != 3 {
			t.Errorf("after the close: %+v", g.Document)
		}
		dawdler.Get("/daily/2027-03-14").Want(200, "2 of 2", "Not finished in time", "0 days").Lacks("Gave up")

		owl.Post(beginDaily(owl)+"/resign", "").Want(303)
		owl.Get("/daily").Want(200, "2 days")
		site.Clock.Advance(48 * time.Hour)
		owl.Get("/daily").Want(200, "0 days")
		owl.Get("/daily/2027-03-18").Want(404, "not begun")
		owl.Get("/daily/2027-02-30").Want(404, "no such day")
	})
}

func TestTheRunnerClosesADailyThatNobodyComesBackTo(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		if g := runOut(site, me, beginDaily(me), 13*time.Hour); g.State.Result.Reason != engine.DayClosed {
			t.Errorf("it ended as %+v", g.State.Result)
		}
	})
}

func TestMyOwnRowShowsHoweverFarDownAndMyShareTextHoldsNoThrow(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		for range 26 {
			rival := site.Visitor()
			game := beginDaily(rival)
			apptest.PlayUntil(game, func(g apptest.Game) bool { return g.Scores[0] > 0 }, rival)
			rival.Post(game+"/resign", "").Want(303)
		}
		me := named(site, "Last")
		me.Post(beginDaily(me)+"/resign", "").Want(303)

		board := me.Get("/daily").Want(200, "27 of 27")
		if rows, mine := board.Find(".leaderboard tbody tr").Length(), board.Text("tr.mine"); rows != 26 || !strings.HasPrefix(mine, "27Last") {
			t.Errorf("%d rows, and mine is %q", rows, mine)
		}
		want := fmt.Sprintf("🎲 Ten Thousand, Daily #1 🟥 Gave up on 0 Rank 27 of 27 · 1 day running %s/daily/2027-03-14", site.URL)
		if got := board.Text("#share"); got != want {
			t.Errorf("the text to share is %q", got)
		}
	})
}

func TestABannedPlayersOwnBoardHasItsRanksInOrder(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		rival, me := named(site, "Ann"), named(site, "Rude")
		rival.Post(beginDaily(rival)+"/resign", "").Want(303)
		game := beginDaily(me)
		apptest.PlayUntil(game, func(g apptest.Game) bool { return g.Scores[0] > 0 }, me)
		me.Post(game+"/resign", "").Want(303)
		command(site, "ban", pageOf(me))

		board := me.Get("/daily").Want(200, "Rank 1 of 2")
		if mine, last := board.Text("tr.mine:first-child"), board.Text(".leaderboard tbody tr:last-child"); !strings.HasPrefix(mine, "1") || !strings.HasPrefix(last, "2Ann") {
			t.Errorf("the rows are %q and %q", mine, last)
		}
		me.Get(game).Want(200, "1 of 2")
		rival.Get("/daily").Want(200, "Rank 1 of 1")
	})
}

func TestDaysAreNumberedFromTheFirstAndMineFillACalendar(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		me.Get("/daily/2027-03-13").Want(404, "the first was on 2027-03-14")
		for _, plays := range []bool{true, true, true, false, true} {
			if plays {
				me.Post(beginDaily(me)+"/resign", "").Want(303)
			}
			site.Clock.Advance(24 * time.Hour)
		}
		page := me.Get("/daily").Want(200, "Daily #6", "March 2027")
		if got := figure(page, "Your streak") + ", " + figure(page, "Best streak") + ", " + page.Text(".calendar .played"); got != "1 day, 3 days, 14 Lost15 Lost16 Lost18 Lost" {
			t.Errorf("the page has %q", got)
		}
		if days := page.Find(".calendar a").Length(); days != 6 {
			t.Errorf("%d days can be opened", days)
		}
		me.Get("/daily/2027-03-15").Want(200, "Daily #2", "2 days running")
		me.Get("/daily/2027-03-13").Want(404)
	})
}

func TestADailysFinaleHasMyRankAndARowOfMarksForFewerThanItsTurns(t *testing.T) {
	me := oneSite(t).Visitor()
	game := beginDaily(me)
	end := apptest.PlayOut(game, me)
	for _, page := range []apptest.Reply{me.Get(game), me.Get(game+"/finale", "HX-Request", "true")} {
		marks := []rune(regexp.MustCompile(`[🟢⚪🟥]+`).FindString(page.Text("#share")))
		if n := len(marks); n == 0 || 2*n > end.State.Players[0].Turns || (marks[n-1] == '🟢') != end.State.Won(0) {
			t.Errorf("%d turns are shared as %q", end.State.Players[0].Turns, page.Text("#share"))
		}
		if got := figure(page, "Your rank in Daily #1") + ", " + figure(page, "Your streak"); got != "1 of 1, 1 day" {
			t.Errorf("the finale has %q", got)
		}
	}
}
