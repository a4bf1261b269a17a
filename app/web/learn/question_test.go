package learn_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

// resent is where the form of a page leads, as a link's fields.
func resent(t *testing.T, me *apptest.Client, page apptest.Reply, changes ...string) url.Values {
	t.Helper()
	for _, list := range page.Find("#position select").EachIter() {
		changes = append(changes, list.AttrOr("name", ""), list.Find("[selected]").AttrOr("value", ""))
	}
	to, err := url.Parse(me.Get("/odds?" + page.AsDrawn("#new-game", changes...)).Location())
	matchtest.Must(t, err)
	return to.Query()
}

func TestALinkHasAWholePositionAndTheFormAsksTheSameAgain(t *testing.T) {
	storetest.Sequential(t)
	const ruleSet = "zilch,turns=10,opening=500,stay_open=on"
	me := apptest.One(t).Visitor()
	page := me.Get("/odds?rules="+ruleSet+"&order=2&mine=0&theirs=3000/1,500&turn=400&dice=2&busts=2/0/1&open=1/0/0&left=5").
		Want(200, "An estimate").WantAttr("#theirs_2", "value", "1,500")
	at, err := solver.ParsePosition("2,0,3000/1500,400,2,busts=2/0/1,open=1/0/0,left=5")
	matchtest.Must(t, err)
	want, err := estimate.New(matchtest.Rules(t, ruleSet)).At(at)
	matchtest.Must(t, err)
	got := page.Text("#answer dd")
	if !strings.HasPrefix(got, fmt.Sprintf("about %.0f%%", 100*want.Roll)) || strings.Contains(got, "not allowed") {
		t.Errorf("it shows %s for %+v", got, want)
	}
	again := resent(t, me, page)
	for field, want := range map[string]string{"order": "2", "theirs": "3000/1,500", "busts": "2/0/1", "open": "1/0/0", "left": "5"} {
		if again.Get(field) != want {
			t.Errorf("the form sends %s=%s, not %s", field, again.Get(field), want)
		}
	}
	if fewer := resent(t, me, page, "opponents", "1"); fewer.Get("theirs")+" "+fewer.Get("busts")+" "+fewer.Get("order") != "3000 2/0 1" {
		t.Errorf("with one opponent fewer it asks %v", fewer)
	}
	if more := resent(t, me, page, "opponents", "3"); more.Get("theirs") != "3000/1,500/0" || more.Get("busts") != "2/0/1/0" {
		t.Errorf("with one more it asks %v", more)
	}
}

func TestTheOddsPageAsksOnlyWhatTheRulesHaveAUseFor(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	for query, want := range map[string]string{
		"theirs=0/0": "#order", "rules=zilch&theirs=0/0": "#busts_2", "rules=wild,stay_open=on&theirs=0/0": "#open_2",
		"rules=ten_turns&theirs=0/0": "#left #order", "rules=ten_turns&theirs=-": "#left", "rules=classic,stay_open=on&theirs=0/0": "",
	} {
		page := me.Get("/odds?" + query).Want(200)
		for _, field := range []string{"#busts_2", "#open_2", "#left", "#order"} {
			if asked := page.Find(field).Length() > 0; asked != strings.Contains(want, field) {
				t.Errorf("%s: asks %s is %v", query, field, asked)
			}
		}
	}
	me.Get("/odds?theirs=0/0/0/0/0/0/0").Want(200, "Opponent 7").WantCount("#add-opponent", 0)
}

func TestAloneTheOddsAreInPointsUntilTheRulesAreARace(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	page := me.Get("/odds?rules=ten_turns&theirs=-&turn=0&dice=6").Want(200, "Exact")
	if got := page.Figure("rolling"); got != "5,823" {
		t.Errorf("ten turns come to %s", got)
	}
	page = me.Get("/odds?rules=ten_turns&theirs=-&mine=2000&left=1&faces=111555").Want(200, "The average final score after each")
	if strings.Contains(page.Text("#answer, #more"), "%") {
		t.Errorf("it shows %s", page.Text("#answer, #more"))
	}
	if race := resent(t, me, page, "turns_by", "race"); race.Get("theirs") != "0" || race.Has("left") {
		t.Errorf("as a race it asks %v", race)
	}
}

func TestAnEstimateIsTooCloseToCallJustWithinItsMargin(t *testing.T) {
	storetest.Sequential(t)
	me, odds := apptest.One(t).Visitor(), estimate.New(matchtest.Rules(t, "standard"))
	seen := map[string]bool{}
	for turn := 50; turn <= 4000; turn += 50 {
		a, err := odds.At(solver.Between(0, 3000, 3000, 4500).Throwing(turn, 4))
		matchtest.Must(t, err)
		want, margin := "Too close to call", odds.Margin(max(a.Roll, a.Bank))
		if a.Roll-a.Bank >= margin {
			want = "Roll 4 dice"
		} else if a.Bank-a.Roll >= margin {
			want = "Bank"
		}
		seen[want] = true
		page := me.Get(fmt.Sprintf("/odds?mine=3000&theirs=3000/4500&dice=4&turn=%d", turn))
		if !strings.HasPrefix(page.Text("#answer .headline"), want) || strings.Contains(page.Text("#answer dd"), ".") {
			t.Errorf("%+v shows as %s", a, page.Text("#answer"))
		}
	}
	if !seen["Too close to call"] || !seen["Bank"] {
		t.Errorf("the answers were only %v", seen)
	}
}

func TestABadPositionNamesItsFieldAndKeepsWhatWasTyped(t *testing.T) {
	me := apptest.One(t).Visitor()
	for _, c := range []struct{ query, says, field, typed string }{
		{"theirs=500/lots/0", "Opponent 2 must be", "theirs_2", "lots"},
		{"theirs=500/0/1,025", "Opponent 3 must be", "theirs_3", "1,025"},
		{"theirs=0/0/0/0/0/0/50/100", "up to 7 scores, not 8", "theirs_7", "50/100"},
		{"rules=ten_turns&left=11", "My turns left must be", "left", "11"},
		{"rules=zilch&busts=3/0", "Busts in a row must be", "busts_0 [selected]", "3"},
		{"rules=zilch&busts=2", "Busts in a row needs one number for each player", "busts_0 [selected]", "2"},
		{"theirs=0/50&order=3", "My place in the round must be", "theirs_2", "50"},
		{"opponents=8&mine=50", "Opponents must be", "mine", "50"},
		{"left=5&mine=50", "race to a target", "mine", "50"},
		{"theirs=-&mine=50", "needs an opponent", "mine", "50"},
	} {
		page := me.Get("/odds?"+c.query).Want(422).WantAttr("#"+c.field, "value", c.typed)
		if !strings.Contains(page.Text("#answer"), c.says) {
			t.Errorf("%s is answered with %s", c.query, page.Text("#answer"))
		}
	}
}

func TestAGameOfThreeIsOverOnlyForThoseWhoHaveNoLastTurn(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.One(t).Visitor()
	me.Get("/odds?order=1&mine=9000&theirs=0/10000").Want(200, "your last turn, and it has to bank 1,050")
	me.Get("/odds?order=1&mine=9000&theirs=10000/0").Want(200, "This game is over")
}

func TestTryingRulesOnTheOddsPageSolvesNothingUntilItIsAsked(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.Limited(t).Visitor()
	page := me.Get("/odds")
	for n := range 10 { // twice the allowance
		me.Get("/odds?"+page.AsDrawn("#new-game", "drafting", "on", "target", fmt.Sprint(11000+500*n)), apptest.FromHtmx...).
			Want(200, "Other rules").WantCount("#ask-now", 1).WantHeader("HX-Replace-Url", "")
	}
	live := me.Get("/odds?"+page.AsDrawn("#new-game", "drafting", "on", "turn", "2000"), apptest.FromHtmx...).Want(200, "Bank 2,000")
	if to := live.Header.Get("HX-Replace-Url"); !strings.Contains(to, "turn=2000") || len(to) > 100 {
		t.Errorf("the address becomes %s", to)
	}
	me.Get("/odds?target=20000").Want(200, "An estimate for now", "<progress", "about ")
}
