package table_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestAFinaleSaysWhoWonAndWhy(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	game := me.RealDice("target=1000")
	game.Roll("", "111555")
	offers(game, "012", "bank-note", "1 rival still gets a turn")
	offers(game, "", "bank", "Bank 1,500")
	game.Bank("111555")
	game.Roll("", "111123")
	offers(game, "012", "bank-note", "too few: you would lose")
	offers(game, "0123", "bank-note", "wins the game")
	game.Bank("1111")
	for part, text := range map[string]string{
		"#verdict": "Player 2 wins", "#why": "reached 1,000, and led once all had played", ".standings tbody": "Player 22,000",
		"#slip": "Player 2 banked 2,000", "#share": game.Path + "/replay",
	} {
		game.Shows(part, text)
	}

	next := me.Table(me.Post(game.Path+"/rematch", "").Location())
	me.Post(next.Path+"/resign", "seat=0").Want(303)
	next.Shows("#why", "Player 2 resigned")
	me.Get(next.Path).WantText("#series", "Games won").WantText(".standings .winner .name", "Ann").WantText(".standings .winner .wins", "1")
}

func TestAFinaleShowsTheThrowThatWonOnTheSpot(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	game := me.RealDice("six_wins=on")
	game.Roll("", "444444")
	page := me.Get(game.Path).WantCount("#finale #last-throw .die", 6).WantCount("#slip", 1)
	if finale := page.Text("#finale"); strings.Count(finale, page.Text("#why")) != 1 {
		t.Errorf("the finale does not say why once: %q", finale)
	}
}

func TestAFinaleGivesItsPlayerAloneTheirResultPointsAndAccuracy(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=easy")
	apptest.PlayOut(game, me)
	page := me.AwaitPage(game, "accurate")
	if earned := me.Game(game).ResultPoints[0]; strings.Count(page.Text("#finale"), "result point") != min(earned, 1) {
		t.Errorf("%d result points are told as %q", earned, page.Text("#finale"))
	}
	site.Visitor().Get(game).WantCount("#finale", 1).WantCount("#earned, #accuracy", 0)
}

func TestTheTurnThatEndsAGameIsSpoken(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	for faces, spoken := range map[string]string{"111123": "Player 2 banked 2,000.", "223346": "Player 2 threw nothing"} {
		game := me.RealDice("target=1000")
		game.Roll("", "111555")
		game.Bank("111555")
		game.Roll("", faces)
		if faces == "111123" {
			game.Bank("1111")
		}
		if said := me.Get(game.Path).Find("#table").AttrOr("data-say", ""); !strings.Contains(said, spoken) || !strings.Contains(said, " win") {
			t.Errorf("the end is spoken as %q, want %q and the winner", said, spoken)
		}
	}
}

func TestAFinaleInWhichNobodyScoredHasNoChartNoAccuracyAndNoSumOfNothing(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=easy&first=host")
	me.Post(game+"/resign", "").Want(303)
	me.AwaitPage(game+"/review", "Luck")
	me.Get(game).Want(200, "Share").WantCount(".finale .chart, #earned, #accuracy", 0)

	game = me.Create("seat=me&seat=local&dice=pad&rules=classic,first=host")
	me.Post(game+"/score", "version=2&points=500").Want(303)
	me.Post(game+"/resign", "seat=1").Want(303)
	me.Get(game).WantCount(".finale .chart", 1).WantText(".chart .ticks", "010,000").WantText(".chart .span", "StartTurn 1")
}

func TestAComputerSaysSomethingAtTheEnd(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=medium&rules=classic,target=1000")
	apptest.PlayOut(game, me)
	me.Get(game).WantAttr(".standings .bubble", "data-said", "Tally: Good game")
	me.Get(game + "/replay").Lacks("Good game")
	me.Post("/me", "reactions=off").Want(303)
	me.Get(game).WantAttr("#reactions-switch", "aria-pressed", "false") // by which the style sheet hides it
}

func TestNoEndOffersTheSameWayOnTwice(t *testing.T) {
	site := apptest.One(t)
	host := site.Visitor()
	scorepad, closed := host.Create("seat=me&seat=local&dice=pad&rules=classic"), host.Create("seat=me&seat=open")
	host.Post(scorepad+"/score", "version=2&points=10000").Want(303)
	host.Post(closed+"/resign", "").Want(303)

	host.Get(scorepad).WantCount(`#table a[href$="/replay"]`, 1)
	if next := site.Visitor().Get(closed).Find(".controls a").Last().AttrOr("href", ""); next != "/watch" {
		t.Errorf("beside playing a game, an outsider is offered %q", next)
	}
}
