package daily_test

import (
	"slices"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestTheDailyIsOneAttemptWithTheSameThrowsForEveryone(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob := site.Visitor(), site.Visitor()
		ann.Get("/daily").Want(200, "Play today’s game")
		clicks := apptest.AtOnce(t, "/daily", "", ann, ann, ann, ann)
		game := clicks[0].Location()
		for _, click := range clicks {
			click.WantLocation(game)
		}
		first := ann.GiveUpAfter(game, 6, apptest.SensibleChoice)
		second := bob.GiveUpAfter(bob.BeginDaily(), 6, apptest.SensibleChoice)
		if first.Version != second.Version || !slices.Equal(first.Scores, second.Scores) || first.ID == second.ID {
			t.Errorf("the same choices led to %v and to %v", first.Scores, second.Scores)
		}
		if again := ann.BeginDaily(); again != game {
			t.Errorf("a finished Daily was begun again, at %s", again)
		}
		board := ann.Get("/daily").Want(200, "1 of 2", "12h 00m")
		board.WantText(".leaderboard tbody td:first-child", "11")

		site.Clock.Advance(24 * time.Hour)
		if tomorrow := ann.Game(ann.BeginDaily()); *tomorrow.Commitment == *first.Commitment {
			t.Error("two days share a seed")
		}
	})
}

func TestADailyIsHiddenOnEveryRouteUntilItsDayCloses(t *testing.T) {
	site := apptest.One(t)
	me, rival := site.Visitor(), site.Visitor()
	rival.BeginDaily()
	game := me.BeginDaily()
	end := me.GiveUpAfter(game, 2, apptest.SensibleChoice)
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
	me.Get(game+"/dice").Want(200, "Secret until the day closes")
	if me.Game(game).Seed != nil {
		t.Error("its own player is shown the seed")
	}

	site.Clock.Advance(time.Second)
	for _, route := range pages {
		rival.Get(game + route).Want(200)
	}
	rival.Get("/daily/2027-03-14").Want(200, game+"/replay")
	if rival.Game(game).Seed == nil {
		t.Error("the seed is still secret")
	}
}

func TestAGameBelongsToTheDayOnWhichItBeganAndEndsWhenThatCloses(t *testing.T) {
	storetest.Sequential(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		owl, dawdler := site.Named("Owl"), site.Named("Dawdler")
		site.Clock.Set(time.Date(2027, time.March, 14, 23, 58, 0, 0, time.UTC))
		late, open := owl.BeginDaily(), dawdler.BeginDaily()
		site.Clock.Advance(7 * time.Minute)
		apptest.PlayOut(late, owl)
		owl.Get("/daily/2027-03-14").WantText(".leaderboard tbody th", "Owl")
		owl.Get("/daily").Want(200, "Nobody has finished yet", "15 March", "1 day")

		site.Clock.Advance(55 * time.Minute)
		if status := dawdler.Post(open+"/roll", "version=2").Status; status != 409 && status != 422 {
			t.Errorf("a move after the close got %d", status)
		}
		if g := dawdler.Game(open); !g.State.Won(1) || g.State.Result.Reason != engine.DayClosed || g.Version != 3 {
			t.Errorf("after the close: %+v", g.Document)
		}
		dawdler.Get("/daily/2027-03-14").Want(200, "2 of 2", "Not finished in time", "0 days").Lacks("Gave up")

		owl.Post(owl.BeginDaily()+"/resign", "").Want(303)
		owl.Get("/daily").Want(200, "2 days")
		site.Clock.Advance(48 * time.Hour)
		owl.Get("/daily").Want(200, "0 days")
		owl.Get("/daily/2027-03-18").Want(404, "not begun")
		owl.Get("/daily/2027-02-30").Want(404, "no such day")
	})
}

func TestTheRunnerClosesADailyThatNobodyComesBackTo(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	if g := site.RunOut(me, me.BeginDaily(), 13*time.Hour); g.State.Result.Reason != engine.DayClosed {
		t.Errorf("it ended as %+v", g.State.Result)
	}
}

func TestAnOpenDailyShowsItsDeadlineAndMidnightBringsANewOne(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game := me.BeginDaily()
	const deadline = `datetime="2027-03-15T01:00:00Z"`
	for _, path := range []string{"/", "/daily", game, game + "/dice"} {
		me.Get(path).Want(200, deadline)
	}
	poll := me.Get("/daily").Find("#daily").AttrOr("hx-get", "")
	me.Get(game).WantCount(".deadline[hidden]", 1)

	site.Clock.Advance(12*time.Hour + time.Second)
	me.Get(poll).Want(200, "Ready", "Carry on").Lacks("24h ", "Next game in") // with its space, which no id has
	me.Get("/daily").Want(200, "Yesterday’s game is lost unless", game, deadline)
	me.Get(game).WantCount(".deadline:not([hidden])", 1)
}

func TestAClosedDaysGamesFollowThePlayersChoiceAboutBeingWatched(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me, other := site.Visitor(), site.Visitor()
		game := me.BeginDaily()
		me.Post(game+"/resign", "").Want(303)
		pages := []string{"/daily/2027-03-14", me.Page()}
		site.Clock.Advance(13 * time.Hour)
		for _, path := range pages {
			other.Get(path).Want(200, game)
		}
		watched := me.Create("seat=me&seat=easy")
		featured := other.Get("/watch").Want(200, watched).Find("#watch").AttrOr("hx-get", "")

		me.Post("/me", "listed=off").Want(303)
		for _, path := range append(pages, featured) {
			other.Get(path).Want(200).Lacks(game, watched)
		}
		me.Get(pages[0]).Want(200, game)
	})
}
