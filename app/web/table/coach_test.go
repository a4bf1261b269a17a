package table_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

// untilTempted plays coached games until the worst answer to a throw or an offer is one that the test can use.
func untilTempted(me *apptest.Client, form string, odds *solver.Odds, suits func(s engine.State, best, worst solver.Option) bool) (
	game string, g apptest.Game, worst engine.Choice,
) {
	for g.Status != engine.Playing {
		game = me.Create(form + "&coach=on")
		g = apptest.PlayUntil(game, func(g apptest.Game) bool {
			options := odds.Options(g.State)
			if len(options) == 0 {
				return false
			}
			worst = options[len(options)-1].Choice
			return suits(g.State, options[0], options[len(options)-1])
		}, me)
	}
	return game, g, worst
}

func TestTheCoachsWarningSaysYouAndOutlastsSeveralComputersTurns(t *testing.T) {
	storetest.Sequential(t)
	const ruleSet = "zilch,target=6000"
	const againstTwo = "seat=me&seat=easy&seat=medium&rules=" + ruleSet
	site := apptest.One(t)
	me, spectator := site.Visitor(), site.Visitor()
	odds := estimate.New(matchtest.Rules(t, ruleSet))
	for {
		game, g, worst := untilTempted(me, againstTwo, odds, func(_ engine.State, best, worst solver.Option) bool {
			return worst.Bank && best.Worth-worst.Worth > 0.05+odds.Margin(best.Worth)
		})
		me.Get(game).WantCount("#coach #hint", 1)
		hint := me.Get(game+"/hint").Want(200, "you would win about").WantCount(".advised", len(odds.Options(g.State)[0].Keep))
		if says := hint.Text("#coach .advice"); strings.Count(says, ".") != 1 {
			t.Errorf("an estimate has decimals: %s", says)
		}
		route, form := apptest.Post(g.State, worst)
		me.Post(game+route, form).Want(303)
		if g = me.AwaitPerson(game); g.Status == engine.Over {
			continue
		}
		page := me.Get(game).WantCount("#felt .advice", 0).WantCount("#hint", 0)
		if says := page.Text("#coach .advice"); !strings.Contains(says, "You blundered on") || !strings.Contains(says, "about") {
			t.Fatalf("after two computers' turns the coach says %q", says)
		}
		spectator.Get(game).Lacks("blundered").WantCount("#coach", 0)
		me.Move(game, g)
		me.Get(game).Lacks("blundered")
		return
	}
}

func TestTheCoachAdvisesOnTakingOver(t *testing.T) {
	storetest.Sequential(t)
	const ruleSet = "classic,target=4000,piggyback=on"
	me, odds := apptest.One(t).Visitor(), estimate.New(matchtest.Rules(t, ruleSet))
	for {
		game, g, worst := untilTempted(me, "seat=me&seat=medium&rules="+ruleSet, odds, func(_ engine.State, best, worst solver.Option) bool {
			return best.Take && best.Worth-worst.Worth > 0.05+odds.Margin(best.Worth)
		})
		me.Get(game).WantCount("#hint", 1)
		me.Get(game+"/hint").Want(200, "Take over: you would win about")
		route, form := apptest.Post(g.State, worst)
		me.Post(game+route, form).Want(303)
		if me.AwaitPerson(game).Status != engine.Over {
			me.Get(game).Want(200, "You should have taken over the")
			return
		}
	}
}

func TestAGameAloneIsCoachedInPointsAndIsThenNoDeal(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	form := me.Get("/new?with=alone").AsDrawn("#new-game", "coach", "on")
	odds := solver.Alone(matchtest.Rules(t, "ten_turns"))
	game, g, worst := untilTempted(me, form, odds, func(s engine.State, best, worst solver.Option) bool {
		return s.Turn.Round < 10 && best.Worth-worst.Worth > 500
	})
	if g.Deal != nil || !g.State.Alone() {
		t.Fatalf("it is a game of %d, with the deal %v", len(g.Scores), g.Deal)
	}
	me.Get(game+"/hint").Want(200, "you would finish on")
	route, fields := apptest.Post(g.State, worst)
	me.Post(game+route, fields).Want(303)
	if says := me.Get(game).Text("#coach .advice"); !strings.Contains(says, "You blundered") || strings.Contains(says, "%") {
		t.Errorf("the coach says %q", says)
	}
}

func TestADealAndADailyHaveNoCoach(t *testing.T) {
	me := apptest.One(t).Visitor()
	dealt, _ := me.BeginDeal("coach=on")
	for _, game := range []string{dealt, me.Post("/daily", "coach=on").Location()} {
		me.Get(game).WantCount("#coach, .chance", 0)
		me.Get(game + "/hint").Want(403)
		me.Get(game+"?as=spectator").WantCount(".chance", 0)
	}
}
