package cli

import (
	"context"
	"encoding/json"
	"math"
	"strings"
	"testing"
)

// oddsGrammar has the commands that need no server.
type oddsGrammar struct {
	Odds     oddsCmd     `cmd:""`
	Simulate simulateCmd `cmd:""`
}

func runOffline(ctx context.Context, line string) (code int, out, complaint string) {
	var stdout, stderr strings.Builder
	code = execute(ctx, &oddsGrammar{}, strings.Fields(line), Console{Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func expectPrinted(t *testing.T, line string, wants ...string) string {
	t.Helper()
	code, out, complaint := runOffline(t.Context(), line)
	if code != 0 || complaint != "" {
		t.Fatalf("%s: exit %d: %s", line, code, complaint)
	}
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%s: %q is missing from\n%s", line, want, out)
		}
	}
	return out
}

// expectRefused runs with a cancelled context, so a refusal that came only after
// the work had begun would show as that cancellation.
func expectRefused(t *testing.T, refusals map[string]string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for line, want := range refusals {
		if code, out, complaint := runOffline(ctx, line); code == 0 || out != "" || !strings.Contains(complaint, want) {
			t.Errorf("%s: exit %d with %q and %q, want %q", line, code, out, complaint, want)
		}
	}
}

func TestOddsPrintsJSONWithANullForABankThatIsNotAllowed(t *testing.T) {
	out := expectPrinted(t,
		"odds --json --rules classic,target=3000,minimum=300,roll_hot_dice=on --at 0,0,0,250,1 --at 0,1000,2500,400,2", `"bank":null`)
	var got struct {
		Start     float64
		Positions []struct{ Roll, Bank float64 }
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Positions) != 2 {
		t.Fatalf("got %s: %v", out, err)
	}
	for want, chance := range map[float64]float64{
		0.5565895: got.Start, 0.5002810: got.Positions[0].Roll, 0.1129112: got.Positions[1].Roll, 0.1027537: got.Positions[1].Bank,
	} {
		if math.Abs(chance-want) > 1e-7 {
			t.Errorf("got %v, want %v", chance, want)
		}
	}
	expectPrinted(t, "odds --json --rules classic,target=1000", `"positions":[]`)
}

func TestOddsAnswersInWordsWithTheTableOfWhenToBank(t *testing.T) {
	expectPrinted(t, "odds --rules standard,target=1000,roll_hot_dice=on", "the starter wins",
		"first turn: dice left 1 2 3 4 5 6 bank from", "never")
	expectPrinted(t, "odds --rules standard,target=1000 --at 1,0,1500,1500,2 --at 1,0,1500,1550,1 --at 0,0,0,0,6",
		"The second player, on a last turn, has 0 against 1,500, with 1,500 in the turn and 2 dice to throw: "+
			"Roll: it wins 55.56%, and banking wins 0.00%.",
		"1 die to throw: Bank: it wins 100.00%, and rolling wins 33.33%.",
		"bank from 1,550 1,550 1,550 1,550 1,550 1,550",
		"nothing to bank yet")
}

func TestOddsDescribesRunsOfBustsWhoHasOpenedAndTheTurnsLeft(t *testing.T) {
	expectPrinted(t, "odds --rules zilch,target=1500 --at 0,600,1000,400,3,busts=2/1",
		"has 600 (2 busts in a row) against 1,000 (1 bust), with 400", "Bank: it wins 43.20%, and rolling wins 40.45%.")
	expectPrinted(t, "odds --rules wild,target=2000,stay_open=on --at 0,0,900,300,2,open=1/1",
		"has 0 (has opened) against 900", "Roll: it wins 25.65%, and banking wins 25.42%.")
	expectPrinted(t, "odds --rules ten_turns --at 0,2000,3500,400,3,left=5 --at 1,4800,5600,700,2,left=1", "the starter wins 47.31%",
		"The starter, with 5 turns left, has 2,000 against 3,500", "it wins 16.46%", "The second player, on a last turn, has 4,800")
}

func TestOddsOfAGameAloneAreInPoints(t *testing.T) {
	expectPrinted(t, "odds --rules ten_turns --at 0,1000,-,400,1,left=2", "a game alone averages 5,823.2.",
		"The player, with 2 turns left, has 1,000, with 400", "Bank: it averages 1,982.3, and rolling averages")
	expectPrinted(t, "odds --json --rules ten_turns --at 0,0,-,0,6", `"start":5823.17`, `"exact":true,"in_points":true`)
}

func TestOddsAreEstimatedOnlyWhereTheyCannotBeExactAndSaySo(t *testing.T) {
	expectPrinted(t, "odds --estimate --rules tavern --at 2,500,3000/1500,300,3", "By an estimate, the starter of 3 players wins about",
		"The third player has 500 against 3,000 and 1,500", "it wins about", "bank from about")
	expectPrinted(t, "odds --estimate --json --rules tavern,piggyback=on", `"exact":false`)
	expectPrinted(t, "odds --estimate --json --rules zilch", `"start":0.533662`, `"exact":true}`)
}

func TestOddsRefusesBadInputBeforeSolving(t *testing.T) {
	expectRefused(t, map[string]string{
		"odds --rules nonsense":                           "rules must be",
		"odds --rules piggyback=on":                       "no exact odds under the rule piggyback; --estimate gives an estimate",
		"odds --rules zilch,turns=10":                     "under the rule three_busts together with a number of turns; --estimate",
		"odds --at 0,0,0/0,0,6":                           "more than two players; --estimate",
		"odds --estimate --rules own=ab:50":               "almost without end",
		"odds --estimate --at 0,0,0/0,0,6 --at 0,0,0,0,6": "the same number of players, and the first has 3",
		"odds --rules zilch --at 0,0,0,0,6,busts=3/0":     "busts must be a number from 0 to 2",
		"odds --rules ten_turns --at 0,0,0,0,6,left=11":   "left must be a number from 1 to 10",
		"odds --at 0,0,0,0,6,left=1":                      "no number of turns left",
		"odds --rules diez_mil --at 0,0,0,0,6":            "dice must be a number from 1 to 5",
		"odds --rules cinq_mille --at 0,4500,0,500,2":     "turn must be a number from 0 to 450",
		"odds --at 0,0,0":                                 "must be order,mine,theirs,turn,dice",
		"odds --at 0,0,0,0,6 --at 0,0,0,300,7":            `--at "0,0,0,300,7": dice must be`,
		"odds --rules tavern --at 0,4000,0,0,6":           "mine must be a number from 0 to 3,950",
		"odds --rules classic":                            "context canceled",
	})
}
