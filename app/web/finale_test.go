package web_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestAFinaleSaysWhoWonAndWhy(t *testing.T) {
	me := named(oneSite(t), "Ann")
	game := realDice(me, "target=1000")
	game.roll("", "111555")
	game.offers("012", "bank-note", "1 rival still gets a turn")
	game.offers("", "bank", "Bank 1,500")
	game.bank("111555")
	game.roll("", "111123")
	game.offers("012", "bank-note", "too few: you would lose")
	game.offers("0123", "bank-note", "wins the game")
	game.bank("1111")
	for part, text := range map[string]string{
		"#verdict": "Player 2 wins", "#why": "reached 1,000, and led once all had played", ".standings tbody": "Player 22,000",
		".facts": "Player 2 banked 2,000", "#share": game.path + "/replay",
	} {
		game.shows(part, text)
	}
	if accuracy := awaitPage(me, game.path, "Accuracy").Text("#accuracy"); !strings.Contains(accuracy, "Ann") {
		t.Errorf("the accuracy is %q", accuracy)
	}

	next := table{me.Post(game.path+"/rematch", "").Location(), me}
	me.Post(next.path+"/resign", "seat=0").Want(303)
	next.shows("#why", "Player 2 resigned")
	next.shows("#series", "Ann1")
}

func TestTheTurnThatEndsAGameIsSpoken(t *testing.T) {
	me := named(oneSite(t), "Ann")
	for faces, spoken := range map[string]string{"111123": "Player 2 banked 2,000.", "223346": "Player 2 threw nothing"} {
		game := realDice(me, "target=1000")
		game.roll("", "111555")
		game.bank("111555")
		game.roll("", faces)
		if faces == "111123" {
			game.bank("1111")
		}
		if said := me.Get(game.path).Find("#table").AttrOr("data-say", ""); !strings.Contains(said, spoken) || !strings.Contains(said, " win") {
			t.Errorf("the end is spoken as %q, want %q and the winner", said, spoken)
		}
	}
}

func TestTheFeltSaysWhoseEventItShows(t *testing.T) {
	site := oneSite(t)
	ann, bob := named(site, "Ann"), named(site, "Bob")
	path := ann.Create("seat=me&seat=open&dice=real&target=1000")
	bob.Post(path+"/join", "").Want(303)
	hers, his := table{path, ann}, table{path, bob}
	hers.shows(".pot", "Race to 1,000")
	hers.roll("", "223346")
	hers.shows("#event", "You busted")
	hers.shows(".tip", "That was a bust")
	hers.shows("#status", "Bob’s turn")
	his.shows("#event", "Ann busted")
	his.shows("#status", "Your turn")

	his.roll("", "223346")
	hers.roll("", "111234")
	hers.bank("111")
	hers.shows(".notes", "Last turn: Bob needs 1,050 to pass 1,000")
	his.shows(".notes", "Last turn: you need 1,050 to pass 1,000")
	realDice(ann, "classic").shows(".pot", "First to 10,000")
}

func TestCheckingTheDiceLeadsWithAVerdictThatCanBeAgainst(t *testing.T) {
	site := oneSite(t)
	me := site.Visitor()
	honest, altered := me.Create("seat=me&seat=easy&target=1000"), me.Create("seat=me&seat=local")
	me.Get(honest+"/dice").Want(200, "The moves check out")
	apptest.PlayOut(honest, me)
	me.Get(honest+"/dice").Want(200, "The dice check out")

	me.Post(altered+"/roll", "version=2").Want(303)
	me.Post(altered+"/resign", "seat=0").Want(303)
	if _, err := site.Store.SQL(t).Exec(`UPDATE events SET body = REPLACE(body, '"turn":1', '"turn":2') WHERE game = ?`, strings.TrimPrefix(altered, "/games/")); err != nil {
		t.Fatal(err)
	}
	me.Get(altered+"/dice").Want(200, "does not check out", "Event 3")
}

func TestAFinaleHasNoHeadingForAccuracyWhereNobodyDecidedAnything(t *testing.T) {
	me := oneSite(t).Visitor()
	game := me.Create("seat=me&seat=easy&first=host")
	me.Post(game+"/resign", "").Want(303)
	awaitPage(me, game+"/review", "Luck")
	me.Get(game).Want(200, "Share").Lacks("Accuracy")
}

func TestAFinaleInWhichNobodyScoredHasNoChartAndNoSumOfNothing(t *testing.T) {
	me := oneSite(t).Visitor()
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
