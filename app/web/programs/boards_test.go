package programs_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestAProgramsGamesAreUnlistedUnlessItAsks(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	finished := func() string {
		game := me.Create("seat=me&seat=easy")
		me.Post(game+"/resign", "").Want(303)
		return game
	}
	for _, c := range []struct {
		path, form string
		listed     bool
	}{
		{"/games", "seat=me&seat=easy", false}, {"/games", "seat=me&seat=easy&listed=on", true},
		{finished() + "/rematch", "", false}, {finished() + "/rematch", "listed=on", true},
	} {
		game := pathOf(post(me, c.path, c.form))
		if listed := strings.Contains(site.Visitor().Get(me.Page()).Body, game); listed != c.listed {
			t.Errorf("%s %s: listed is %v", c.path, c.form, listed)
		}
	}
}

func TestOneMoveMarksAGameEverywhereButNotItsRematch(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=local&dice=real")
	me.Table(game).Roll("", "123466")
	me.Get(game).Lacks("program")
	post(me, game+"/bank", "version=3&keep=0")
	me.Get("/me").Want(200, "Played by a program")
	me.Table(game).Undo().Want(303)
	me.Table(game).Shows("#tags", "Played by a program")
	me.Verify(game)
	me.Post(game+"/resign", "seat=1").Want(303)
	me.Get(game, "Accept-Language", "de").Want(200, "Ein Programm hat gespielt")
	if post(me, game+"/rematch", "").Program {
		t.Error("the rematch is marked")
	}
}

func TestAProgramIsOnNoBoardOfTheWeekTheDayOrADeal(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, bot := site.Named("Ann"), site.Named("Robbie")
		apptest.PlayOut(ann.BeginDaily(), ann)
		playOnceAsProgram(bot, bot.BeginDaily())
		dealt, deal := ann.BeginDeal("")
		apptest.PlayOut(dealt, ann)
		entry := bot.Post(deal, "").Location()
		playOnceAsProgram(bot, entry)

		check := func() {
			site.AwaitJobs()
			ann.Get("/").Lacks("Robbie")
			for _, page := range []string{"/leaders", "/daily", deal, deal + ".json"} {
				ann.Get(page).Want(200, "Ann").Lacks("Robbie")
			}
			bot.Get("/daily").Want(200, "on no leaderboard").WantCount("#board tbody tr", 1).Lacks("Your rank")
			bot.Get(bot.BeginDaily()).Want(200, "on no leaderboard").Lacks("Your rank")
			bot.Get(deal).Want(200, "on no leaderboard").WantText(".mine .place", "")
			bot.Get(deal + ".json").Lacks("Robbie")
			bot.Get(entry).Want(200, "on no leaderboard")
			bot.Get(deal+"/compare").Want(200, "Ann")
		}
		check()
		site.Command("rebuild")
		check()
	})
}

func TestTheVeryLastMoveIsEnoughToKeepAGameOffTheWeeksBoard(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("")
	apptest.TakeTurn(game, ann)
	post(bob, game+"/resign", "")
	site.AwaitJobs()
	site.Visitor().Get("/leaders").Lacks("Ann")
	ann.Verify(game)
}

// establish gives a player as many good rated games, all just ended, as a rating rests on.
func establish(site *apptest.Site, c *apptest.Client, batch string) {
	site.Clock.Advance(time.Second)
	for n := range 3 {
		site.Exec(fmt.Sprintf(`INSERT INTO rated_games (player, game, ended_at, public_at, loss, turns, decisions)
			VALUES ('%s', '%s%d', %d, %[4]d, 0, 100, 100)`, c.ID(), batch, n, site.Clock.Now().UnixMilli()))
	}
	site.Clock.Advance(time.Second)
	c.GiveUpAfter(c.Create("seat=me&seat=easy"), 6, apptest.SensibleChoice)
	site.AwaitJobs()
	site.Clock.Advance(time.Second)
}

func TestARatingIsOffTheBoardWhileItRestsOnItsOwnPlayersProgram(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game, ann, bob := site.Friends("")
		establish(site, ann, "a")
		establish(site, bob, "b")
		wantStrongest := func(want string) {
			t.Helper()
			site.AwaitJobs()
			board := site.Visitor().Get("/leaders").Text("#strongest tbody")
			for _, name := range []string{"Ann", "Bob", "Cat"} {
				if strings.Contains(board, name) != strings.Contains(want, name) {
					t.Errorf("the strongest are %q, want %s", board, want)
				}
			}
		}
		wantStrongest("Ann Bob")

		apptest.TakeTurn(game, ann)
		move(bob, game, "")
		if apptest.PlayOut(game, ann, bob).Status != engine.Over {
			t.Fatal("the game is not over")
		}
		wantStrongest("Ann")
		ann.Get("/me").WantCount("#by-program", 0)
		bob.Get("/me").WantCount("#rating-now", 1).Want(200, "not among the Leaders")

		cat := site.Named("Cat")
		bob.MergeInto(cat).Want(303)
		wantStrongest("Ann")
		establish(site, cat, "c")
		wantStrongest("Ann Cat")
	})
}
