package web_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

// These rules are solved in a moment.
const short = "classic,target=2000,first=host"

func awaitPage(c *apptest.Client, path, text string) (page apptest.Reply) {
	c.T.Helper()
	apptest.Await(c.T, path+" says "+text, func() bool {
		page = c.Get(path).Want(200)
		return strings.Contains(page.Text("body"), text)
	})
	return page
}

func TestOddsAnswersAQuestionAsPeopleTypeItAndKeepsTheTable(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		// From the reference: 0.1129112 by rolling, and 0.1027537 by banking.
		const question = "/odds?rules=classic&changes=target%3D3,000,+minimum%3D300,+roll_hot_dice%3Don&mine=1,000&theirs=2+500&turn=400&dice=2"
		me.Get(question).Want(200, "<progress")
		page := awaitPage(me, question, "Roll 2 dice")
		if roll, bank := figure(page, "rolling"), figure(page, "banking"); roll != "11.3%" || bank != "10.3%" {
			t.Errorf("the odds are %s and %s", roll, bank)
		}
		site.Stop()
		site.Resume()
		me.Forget()
		me.Get(question).Want(200, "11.3%")

		for query, field := range map[string]string{"turn=325": "turn", "mine=lots": "mine", "dice=7": "dice", "changes=luck%3Don": "changes"} {
			if me.Get("/odds?"+query).Want(422).Text("#"+field+"-problem") == "" {
				t.Errorf("%s is not explained beside its field", query)
			}
		}
	})
}

func TestAReviewShowsTheBetterMoveOnTheDice(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		table := realDice(me, short)
		table.roll("", "111234")
		table.bank("1")
		table.roll("", "123456")
		table.bank("123456")
		me.Get(table.path).Want(200, table.path+"/review")

		page := awaitPage(me, table.path+"/review", "Luck and skill").Want(200, "Blunder", "Accuracy")
		worst := page.Find(".decisions a").First()
		if href := worst.AttrOr("href", ""); href != table.path+"/replay?at=3" || worst.Find(".advised .f1").Length() != 3 {
			t.Fatalf("the costliest decision is %s, at %s", worst.Text(), href)
		}
		replay := me.Get(table.path + "/replay?at=3")
		if note := replay.Text(".advice"); !strings.HasPrefix(note, "Blunder. Better: Keep") || replay.Find("#felt .advised").Length() != 3 {
			t.Errorf("the replay says %q", note)
		}
	})
}

func TestOnlyACoachedGameGivesItsPlayerAdviceAndOnlySpectatorsSeeTheChance(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, storetest.SQLite(t))
	me, spectator := site.Visitor(), site.Visitor()
	plain := me.Create("seat=me&seat=easy&rules=" + short)
	awaitPage(spectator, plain, "% to win")
	me.Get(plain).Lacks("% to win", "Hint")
	me.Get(plain+"/hint").Want(403, "practice game")
	me.Get(plain+"/replay?at=2").Lacks("% to win", "chance of winning")

	ruleSet, _ := rules.Parse(short)
	odds, err := solver.Solve(t.Context(), ruleSet, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// Look for a throw, with the game going on after it, that allows a blunder.
	for {
		game := me.Create("seat=me&seat=easy&coach=on&rules=" + short)
		var worst solver.Option
		g := apptest.PlayUntil(game, func(g apptest.Game) bool {
			options := odds.Options(g.State)
			if len(options) == 0 {
				return false
			}
			worst = options[len(options)-1]
			return !worst.Bank && options[0].Chance-worst.Chance > 0.05
		}, me)
		if g.Status == engine.Over {
			continue
		}
		spectator.Get(game + "/hint").Want(403)
		hint := me.Get(game+"/hint").Want(200, "Practice with a coach", "you would win")
		if got, want := hint.Find(".advised").Length(), len(odds.Options(g.State)[0].Keep); got != want {
			t.Errorf("the hint points at %d dice, want %d", got, want)
		}
		route, form := apptest.Post(g.State, worst.Choice)
		me.Post(game+route, form, "HX-Request", "true").Want(200, "A blunder on")
		return
	}
}

func TestHardPlaysFromTheTableOnceItIsSolved(t *testing.T) {
	t.Parallel()
	me := apptest.Start(t, storetest.SQLite(t)).Visitor()
	awaitPage(me, "/odds?rules="+short, "Win by rolling")
	for range 5 {
		game := me.Create("seat=hard&seat=hard&rules=" + short)
		me.AwaitPerson(game)
		if errors := me.Get(game + "/review").Text("th:contains('Errors') ~ td"); errors != "00" {
			t.Errorf("hard made errors: %s", errors)
		}
	}
}

func TestMyAccuracyIsChartedOnMyProfile(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=me&seat=easy&rules=tavern")
		apptest.PlayOut(game, me)
		accuracy := awaitPage(me, game+"/review", "Luck and skill").Text("th:contains('Accuracy') + td")
		awaitPage(me, "/me", accuracy+" in the latest game")
	})
}
