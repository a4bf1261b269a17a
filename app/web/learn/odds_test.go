package learn_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

func TestOddsAnswersAQuestionAsPeopleTypeItAndKeepsTheTable(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	// From the reference: 0.1129112 by rolling, and 0.1027537 by banking.
	const question = "/odds?rules=classic&changes=target%3D3,000,+minimum%3D300,+roll_hot_dice%3Don&mine=1,000&theirs=2+500&turn=400&dice=2"
	me.Get(question).Want(200, "<progress")
	page := me.AwaitPage(question, "Exact, with").Want(200, "Roll 2 dice")
	if roll, bank := page.Figure("rolling"), page.Figure("banking"); roll != "11.3%" || bank != "10.3%" {
		t.Errorf("the odds are %s and %s", roll, bank)
	}
	site.Restart(0, me)
	me.Get(question).Want(200, "11.3%")

	for query, field := range map[string]string{"turn=325": "turn", "mine=lots": "mine", "dice=7": "dice", "changes=luck%3Don": "changes"} {
		if me.Get("/odds?"+query).Want(422).Text("#"+field+"-problem") == "" {
			t.Errorf("%s is not explained beside its field", query)
		}
	}
}

func TestTheOddsPageRanksAThrowAndSpeaksInItsOwnLabels(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	page := me.AwaitPage("/odds?faces=1+5+5+2+3+6&rules="+apptest.SmallRules, "Exact, with")
	first := page.Text(".ranking li:first-child")
	if page.Find(".ranking li").Length() != 10 || !strings.Contains(first, page.Text("#answer .headline")) {
		t.Errorf("the ranking is %s", page.Text(".ranking"))
	}
	me.Get("/odds?faces=2346&rules="+apptest.SmallRules).Want(200, "Bust!")
	me.Get("/odds?mine=1950&turn=50&dice=6&theirs=0&rules="+apptest.SmallRules).Want(200, "Bank 50")
	for query, want := range map[string]string{
		"mine=lots": "My score must be", "turn=325": "Points in this turn must be", "faces=1234561": "Your throw has 7 dice",
	} {
		me.Get("/odds?"+query).Want(422, want)
	}
	asked := page.Fields("#new-game")
	asked.Set("target", "1,500")
	if to := me.Get("/odds?" + asked.Encode()).Location(); !strings.Contains(to, "target%3D1500") || len(to) > 200 {
		t.Errorf("the form leads to %s", to)
	}
}

func TestTheOddsPageCallsTwoEqualFiguresATossUp(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	me.AwaitPage("/odds?rules="+apptest.SmallRules, "Exact, with")
	ruleSet, found := matchtest.Rules(t, apptest.SmallRules), false
	for mine := 0; mine < 2000; mine += 50 {
		for theirs := 0; theirs < 2000; theirs += 50 {
			at, err := matchtest.Odds(t, ruleSet).At(solver.Between(0, mine, theirs).Throwing(300, 3))
			matchtest.Must(t, err)
			if math.Abs(at.Roll-at.Bank) > 0.001 {
				continue
			}
			page := me.Get(fmt.Sprintf("/odds?mine=%d&theirs=%d&turn=300&dice=3&rules=%s", mine, theirs, apptest.SmallRules))
			found = found || page.Text("#answer .headline") == "A toss-up"
			if page.Figure("rolling") != "" && page.Figure("rolling") == page.Figure("banking") {
				t.Errorf("at %d against %d it shows %s against the same", mine, theirs, page.Figure("rolling"))
			}
		}
	}
	if !found {
		t.Error("no position was a toss-up")
	}
}

func TestTheOddsPageNamesTheBankThatWinsHoweverManyDo(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	for query, want := range map[string]string{
		"faces=111523&mine=9500&theirs=10000&order=1":                              "Keep three 1s and the 5, and bank",
		"faces=111555&mine=900&theirs=0&rules=classic,target=1000,no_score=500":    "Keep everything and bank",
		"turn=500&dice=6&mine=900&theirs=0&rules=classic,target=1000,no_score=500": "Bank 500",
	} {
		me.AwaitPage("/odds?"+query, "100.0%").Lacks("toss-up").WantText("#answer .headline", want)
	}
}

func TestOddsGivesNoAdviceOnAGameThatIsOver(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	me.Get("/odds?rules=classic&theirs=10,500&order=1").Want(200, "This game is over", "wins at once").Lacks("Win by rolling", "<progress")
	me.Get("/odds?theirs=80000").Want(200, "This game is over", "80,000", "no last turn").Lacks("Win by rolling")
	me.Get("/odds?mine=10000").Want(422, "your turns are over")
	const lastRound = "/odds?changes=target%3D1000,ending%3Dlast_round&theirs="
	me.AwaitPage(lastRound+"1000", "Exact, with").Want(200, "your last turn, and it has to bank 1,050", "Roll 3 dice")
	me.Get(lastRound+"80000").Want(200, "As good as over").Lacks("Roll 3 dice")
}

func TestHardGamesSpendTheAllowanceForSolvesAndHoldUpNoSmallOne(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.Limited(t)
	hog, other := site.Visitor(), site.Visitor()
	huge := func(n int) string { return fmt.Sprintf("target=20000,twos_wipe=on,roll_hot_dice=on,straight=%d", 50*n) }
	for n := range 30 {
		hog.Post(hog.Create("seat=me&seat=hard&rules="+huge(n))+"/resign", "").Want(303)
	}
	hog.Get("/odds?changes="+huge(4)).Want(200, "<progress")
	hog.Get("/odds?changes="+huge(5)).Want(429, "questions about new rules")

	for range 10 { // twice the allowance
		other.Get("/odds?changes="+huge(40)).Want(200, "<progress")
	}
	other.AwaitPage("/odds?rules="+apptest.SmallRules, "Exact, with")
	hog.AwaitPage("/odds?rules=tavern", "Exact, with")
}
