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
		".facts": "Player 2 banked 2,000", "#share": game.Path + "/replay",
	} {
		game.Shows(part, text)
	}
	if accuracy := me.AwaitPage(game.Path, "Accuracy").Text("#accuracy"); !strings.Contains(accuracy, "Ann") {
		t.Errorf("the accuracy is %q", accuracy)
	}

	next := me.Table(me.Post(game.Path+"/rematch", "").Location())
	me.Post(next.Path+"/resign", "seat=0").Want(303)
	next.Shows("#why", "Player 2 resigned")
	next.Shows("#series", "Ann1")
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

func TestAFinaleHasNoHeadingForAccuracyWhereNobodyDecidedAnything(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=easy&first=host")
	me.Post(game+"/resign", "").Want(303)
	me.AwaitPage(game+"/review", "Luck")
	me.Get(game).Want(200, "Share").Lacks("Accuracy")
}

func TestAFinaleInWhichNobodyScoredHasNoChartAndNoSumOfNothing(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=easy&first=host")
	me.Post(game+"/resign", "").Want(303)
	if page := me.Get(game).Want(200, "A loss earns 4 for each full 1,000").Lacks("of your 0"); page.Find(".finale .chart").Length() != 0 {
		t.Error("a race in which nobody moved is drawn")
	}

	game = me.Create("seat=me&seat=local&dice=pad&rules=classic,first=host")
	me.Post(game+"/score", "version=2&points=500").Want(303)
	me.Post(game+"/resign", "seat=1").Want(303)
	if me.Get(game).Find(".finale .chart").Length() != 1 {
		t.Error("a race of one turn is not drawn")
	}
}

func TestAComputerSaysSomethingAtTheEnd(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&seat=medium&rules=classic,target=1000")
	apptest.PlayOut(game, me)
	if said := me.Get(game).Find(".standings .bubble").AttrOr("data-said", ""); said != "Tally: Good game" {
		t.Errorf("it says %q", said)
	}
	me.Get(game + "/replay").Lacks("Good game")
}

func TestNoEndOffersTheSameWayOnTwice(t *testing.T) {
	site := apptest.One(t)
	host := site.Visitor()
	scorepad, closed := host.Create("seat=me&seat=local&dice=pad&rules=classic"), host.Create("seat=me&seat=open")
	host.Post(scorepad+"/score", "version=2&points=10000").Want(303)
	host.Post(closed+"/resign", "").Want(303)

	if n := host.Get(scorepad).Find(`#table a[href$="/replay"]`).Length(); n != 1 {
		t.Errorf("a scorepad's finale has %d links to its replay", n)
	}
	if next := site.Visitor().Get(closed).Find(".controls a").Last().AttrOr("href", ""); next != "/watch" {
		t.Errorf("beside playing a game, an outsider is offered %q", next)
	}
}
