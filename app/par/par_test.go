package par_test

import (
	"net/http"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/odds/solved"
	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// asHard plays a person's seat as the Hard computer would.
func asHard(ruleSet rules.Set) func(engine.State) engine.Choice {
	return func(s engine.State) engine.Choice {
		if s.Alone() {
			return apptest.Computer(ruleSet).Choose(engine.Hard, s, nil)
		}
		return apptest.Computer(ruleSet).Choose(engine.Hard, s, solved.Standard())
	}
}

// parOn is the path of the game that a page offers as par.
func parOn(page apptest.Reply) string {
	path, _, _ := strings.Cut(page.Find("#replay-par").AttrOr("href", ""), "/replay")
	return path
}

// moves is what happened in a game once it was made.
func moves(g apptest.Game) (all []engine.Event) {
	for _, r := range g.Events[1:] {
		all = append(all, r.Event)
	}
	return all
}

const parGames = `games WHERE unattended`

func TestADailysParIsTheGameOfAPlayerWhoChoosesAsHardDoes(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game := me.BeginDaily()
	mine := me.GiveUpAfter(game, engine.MaxEvents, asHard(rules.Standard()))

	finale := me.Get(game).Want(200, "You matched par")
	par := parOn(finale)
	if theirs := me.Game(par); !reflect.DeepEqual(moves(theirs), moves(mine)) || theirs.Seed != nil {
		t.Errorf("par ended on %v and I on %v, and its seed is %v", theirs.Scores, mine.Scores, theirs.Seed)
	}
	if got := finale.Figure("Accuracy"); got != "100%" {
		t.Errorf("my accuracy is %q", got)
	}
	me.Get(par+"/replay").Want(200, "Par: the Hard computer with the same throws")
	for _, route := range []string{"", "/replay?at=9999", "/review", "/dice"} {
		me.Get(par + route).Want(200)
	}
	me.Verify(par)
	site.Clock.Advance(48 * time.Hour)
	site.Visitor().Verify(par)
}

func TestParIsHiddenFromThoseWhoHaveNotFinishedUntilTheDiceClose(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me, playing, stranger := site.Visitor(), site.Visitor(), site.Visitor()
		game, unfinished := me.BeginDaily(), playing.BeginDaily()
		for _, path := range []string{"/", "/daily", unfinished} {
			playing.Get(path).Want(200).WantCount("#par, #replay-par", 0)
		}
		playing.Get(unfinished+"/finale", apptest.FromHtmx...).Want(200).WantCount("#par", 0)
		site.WantRows(0, parGames)

		me.Post(game+"/resign", "").Want(303)
		par := parOn(me.Get("/daily"))
		me.Get(par + "/replay").Want(200)
		for _, route := range []string{"", ".json", ".csv", "/replay", "/review", "/dice", "/try?at=4"} {
			playing.Get(par + route).Want(403)
			stranger.Get(par + route).Want(403)
		}
		site.Clock.Advance(48 * time.Hour)
		stranger.Get(par + "/replay").Want(200)
	})
}

func TestFinishersOnTwoNodesAtOnceShareOnePar(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		var players []*apptest.Client
		for i := range 6 {
			c := []*apptest.Site{site, other}[i%2].Visitor()
			c.Post(c.BeginDaily()+"/resign", "").Want(303)
			players = append(players, c)
		}
		pages := make([]apptest.Reply, len(players))
		var all sync.WaitGroup
		for i, c := range players {
			all.Go(func() {
				var err error
				if pages[i], err = c.Try(http.MethodGet, "/daily", ""); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		for _, page := range pages {
			if got := parOn(page.Want(200)); got == "" || got != parOn(pages[0]) {
				t.Errorf("one player's par is %q, and another's %q", got, parOn(pages[0]))
			}
		}
		site.WantRows(1, parGames)
	})
}

func TestParIsOnNoListOrBoardAndInNoCount(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		operator, _ := site.Operator()
		me := site.Visitor()
		game := me.BeginDaily()
		me.Post(game+"/resign", "").Want(303)
		par := parOn(me.Get(game))
		id := strings.TrimPrefix(par, "/games/")
		site.AwaitJobs()
		check := func() {
			t.Helper()
			me.Get("/daily").WantCount(".leaderboard tbody tr", 1)
			me.Get("/watch").Want(200).Lacks(par)
			site.WantRows(1, `figures`)
			site.WantRows(0, `mistakes`)
			site.WantRows(0, `games WHERE id = $1 AND (listed OR status <> 'finished')`, id)
			for _, table := range []string{"player_games", "rated_games", "accuracies"} {
				site.WantRows(0, table+` WHERE game = $1`, id)
			}
			if got := operator.Get("/admin").Figure("Games made"); got != "1" {
				t.Errorf("the operator counts %s games", got)
			}
		}
		check()
		site.Command("rebuild")
		site.AwaitJobs()
		check()
		apptest.NewClient(t, site.Metrics).Get("").Want(200, `tenthousand_games_finished_total{kind="daily"} 1`+"\n")
	}, func(s *node.Settings) { s.MetricsAddr = "127.0.0.1:0" })
}

func TestADealsParIsTheScoreOfAPlayerWhoChoosesAsHardDoes(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game, deal := me.BeginDeal("rules=zilch,turns=4")
	parFor := func(c *apptest.Client) *int {
		var board struct{ Par *int }
		c.Get(deal + ".json").Want(200).Decode(&board)
		return board.Par
	}
	if parFor(me) != nil || parFor(site.Visitor()) != nil {
		t.Error("par is shown before anyone has finished")
	}
	site.WantRows(0, parGames)

	score := me.GiveUpAfter(game, engine.MaxEvents, asHard(me.Game(game).State.Setup.Rules)).Scores[0]
	if par := parFor(me); par == nil || *par != score || parFor(site.Visitor()) != nil {
		t.Errorf("I scored %d, and par is %v", score, par)
	}
	site.WantRows(1, `deal_games`)
}
