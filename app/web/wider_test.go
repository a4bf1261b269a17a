package web_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func (t table) shows(selector, text string) {
	t.by.T.Helper()
	if got := t.by.Get(t.path).Text(selector); !strings.Contains(got, text) {
		t.by.T.Errorf("%s says %q, not %q", selector, got, text)
	}
}

// offers checks what the table has ready for lifting the dice at some positions.
func (t table) offers(keep, attribute, text string) {
	t.by.T.Helper()
	if got := t.by.Get(t.path).Find("#offers [data-keep='"+keep+"']").AttrOr("data-"+attribute, ""); got != text {
		t.by.T.Errorf("lifting %s gives the %s %q, not %q", keep, attribute, got, text)
	}
}

func TestAPiggybackIsAChoiceOfTwoButtonsAndCanBeUndone(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		game := realDice(site.Visitor(), "piggyback=on")
		game.post("/roll", "", "1&take=on").Want(422, "no turn to take over")
		game.roll("", "111234")
		game.roll("11", "1523")
		game.bank("15")
		if offer := game.by.Game(game.path).Offer; offer == nil || *offer != (engine.Offer{Points: 350, Dice: 2}) {
			t.Fatalf("the offer is %v", offer)
		}
		game.shows("#take", "Take 350")
		game.shows("#take", "2 dice, 44% to bust")
		game.shows("#roll", "6 dice, 2% to bust")
		game.post("/roll", "", "123456&take=on").Want(422, "of 2 dice")
		game.roll("", "14&take=on")
		game.shows(".note", "Player 2 took over 350, with 2 dice")
		game.by.Get(game.path+".json").Want(200, `"offer":null`, `"type":"took_over"`, `"seat":1,"points":350,"dice":2`)
		game.undo().Want(303)
		game.shows("#take", "Take 350")
		game.roll("", "14&take=on")
		game.bank("1")
		game.shows(".log li", "+450, from 350")
		game.shows("#take", "1 die, 67% to bust")
	})
}

func TestBustsInARowAreMarkedBeforeTheThirdCosts(t *testing.T) {
	game := realDice(oneSite(t).Visitor(), "three_busts=500")
	game.roll("", "111234")
	game.bank("111")
	for range 5 {
		game.roll("", "223346")
	}
	game.shows(".scores li:first-child .strikes", "✕✕")
	game.shows(".note", "Another bust costs")
	game.roll("", "223346")
	game.shows(".pot", "−500")
	game.by.Get(game.path).Want(200, "That costs 500. Score 500.", "third bust, −500").Lacks("✕")
}

func TestAnExactFinishSaysWhatIsNeededAndWhyAThrowWasTooMuch(t *testing.T) {
	game := realDice(oneSite(t).Visitor(), "exact=on,target=1000")
	game.roll("", "666115")
	game.offers("012", "bank-note", "leaves exactly 400")
	game.roll("666115", "122346")
	game.bank("1")
	game.roll("", "223346")
	game.shows(".note", "needs exactly 50 more")
	game.shows("#roll", "33% chance of a bust") // every throw without a 5
	game.roll("", "123346")
	game.shows(".reading", "100 is too many, with 50 to go")
	game.roll("", "223346")
	game.roll("", "155346")
	game.shows("#offers [data-keep='12']", "100 is too many: you need exactly 50")
	game.offers("1", "allows", "bank")
	game.post("/roll", "5", "11111").Want(422, "bank them to win")
	game.bank("5")
	if end := game.by.Game(game.path); !end.State.Won(0) {
		t.Errorf("the game stands at %+v", end.Document)
	}
}

func TestAKeepSaysWhatItLacks(t *testing.T) {
	me := oneSite(t).Visitor()
	game := realDice(me, "zehntausend")
	game.roll("", "22235")
	game.offers("012", "bank-note", "needs a single 1 or 5")
	game.offers("0124", "bank-note", "makes 250")
	game.post("/bank", "222", "").Want(422, "A 1 or a 5 must prove")

	game = realDice(me, "keep_all=on")
	game.roll("", "115234")
	game.shows("#offers [data-keep='01']", "Keep all three dice that score")
	if lifted := me.Get(game.path).Find("[name=keep][checked]").Length(); lifted != 3 {
		t.Errorf("%d dice come lifted", lifted)
	}
}

func TestEveryNewPresetIsPlayedVerifiedAndReviewedOrSaysWhyNot(t *testing.T) {
	storetest.Slow(t)
	site := oneSite(t)
	me := reader{site.Visitor()}
	for ruleSet, review := range map[string]string{
		"zilch": "no exact odds", "standard,piggyback=on": "no exact odds", "wild,stay_open=on": "no exact odds",
		"zehntausend": "Luck and skill", "cinq_mille": "Luck and skill", "diez_mil": "Luck and skill",
	} {
		game := me.Create("seat=me&seat=hard&target=2000&rules=" + ruleSet)
		follows(game, []*apptest.Client{me.Client}, me)
		if _, err := audit.Check(strings.NewReader(me.Get(game + ".json").Body)); err != nil {
			t.Errorf("%s: %v", ruleSet, err)
		}
		awaitPage(me.Client, game+"/review", review)
		awaitPage(me.Client, "/odds?changes=target=2000&rules="+ruleSet, strings.Replace(review, "Luck and skill", "Win by rolling", 1))
	}
}
