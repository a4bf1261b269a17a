package learn

import (
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/views/words"
)

func TestAReasonCountsTheDiceThatTheMoveLeft(t *testing.T) {
	for _, c := range []struct {
		ruleSet, throw     string
		turn, mine, theirs int
		made               engine.Choice
		want               string
	}{
		{"classic,target=4000", "333126", 0, 0, 2000, engine.Choice{Keep: []int{0, 1, 2, 3}, Bank: true}, "Giving up 300 leaves 5 dice to throw"},
		{"classic,target=4000", "152366", 0, 0, 0, engine.Choice{Keep: []int{0, 1}, Bank: true},
			"150 is too little to stop for, since 4 dice bust only 16%"},
		// Of the throws of two dice, 44% score nothing, and 25% too much.
		{"classic,target=2000,exact=on", "123", 350, 1500, 0, engine.Choice{Keep: []int{0}}, "2 dice would lose the 450 69% of the time"},
		{"own=11246:50,target=2000", "112463", 1500, 0, 0, engine.Choice{Keep: []int{0, 1, 2, 3, 4}, Bank: true},
			"fewer dice make 150 more"},
		{"own=23:1000/266:50,target=2000", "234466", 0, 0, 0, engine.Choice{Keep: []int{0, 4, 5}}, "holds 2-3, worth 1,000"},
	} {
		ruleSet := matchtest.Rules(t, c.ruleSet)
		d := review.Judge(matchtest.Odds(t, ruleSet), matchtest.Facing(t, ruleSet, 0, c.turn, c.throw, c.mine, c.theirs), c.made)
		if got := Reason(words.From(t.Context()), ruleSet, ruleSet.BustOdds(), d); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.throw, got, c.want)
		}
	}
}

func TestAReasonAndASituationAreTrueAtAnyTable(t *testing.T) {
	roll, bank := engine.Choice{Keep: []int{0}}, engine.Choice{Keep: []int{0}, Bank: true}
	for _, c := range []struct {
		ruleSet, position, throw string
		made                     engine.Choice
		reason, situation        string
	}{
		{"ten_turns", "0,12000,-,900,3,left=1", "123", roll, "1,000 is too much to stake", "Last turn: 12,000 banked, with 900 in the turn"},
		{"ten_turns,three_busts=1000", "0,2000,-,100,3,busts=2,left=4", "123", roll, "would cost 1,000 on top of the 200",
			"2,000 banked, with 100 in the turn · 3 more turns to come · after 2 busts in a row"},
		{"ten_turns", "2,3000,3400/1000,400,3,left=1", "123", roll, "Banking 500 passes their 3,400 and wins",
			"Last turn: 3,000 against the best rival’s 3,400, with 400 in the turn"},
		{"ten_turns", "0,3000,3400/1000,2400,3,left=1", "123", roll, "leaves a lead of 2,100 to be made up", "Last turn: "},
		{"ten_turns", "2,3000,3400/1000,100,3,left=1", "123", bank, "This last turn must bank 450", "Last turn: "},
		{"ten_turns", "0,3000,3000/3000,0,6,left=1", "123466", bank, "Several rivals still get a last turn", "Last turn: "},
		{"standard", "2,9500,9000/9000,400,3", "123", roll, "Banking 500 reaches the target and wins", "9,500 against"},
		{"standard", "0,9500,9000/9000,2400,3", "123", roll, "leaves a lead of 3,000 to be made up", "9,500 against"},
		{"no_score=500,target=3000", "0,0,450/0,1400,1", "1", bank, "cannot bust, so it risks nothing", "0 against"},
		{"target=3000", "0,0,450/0,600,1", "1", bank, "700 is too little to stop for", "0 against"},
	} {
		ruleSet, w := matchtest.Rules(t, c.ruleSet), words.From(t.Context())
		at, err := solver.ParsePosition(c.position)
		matchtest.Must(t, err)
		odds := estimate.New
		if at.Seats == 1 {
			odds = solver.Alone
		}
		d := review.Judge(odds(ruleSet), at.Facing(ruleSet, matchtest.Faces(t, c.throw), nil), c.made)
		if got := Reason(w, ruleSet, ruleSet.BustOdds(), d); d.Grade == review.Best || !strings.Contains(got, c.reason) {
			t.Errorf("%s is %s: got %q, want %q", c.position, d.Grade, got, c.reason)
		}
		if got := Situation(w, ruleSet, d.Position); !strings.HasPrefix(got, c.situation) {
			t.Errorf("%s: got %q, want %q", c.position, got, c.situation)
		}
	}
}

func TestTheLessonOfAnEndingPointsTheWayOfItsWorstError(t *testing.T) {
	for made, want := range map[float64]string{0.3: "a small lead is soon passed", 0: "never bank short"} {
		worst := review.Decision{Made: solver.Option{Choice: engine.Choice{Bank: true}, Worth: made}}
		lesson := review.Lesson{Group: review.Group{Kind: review.CountAtTheEnd, Errors: []review.Decision{worst}}}
		if got := RuleOfThumb(words.From(t.Context()), lesson); !strings.Contains(got, want) {
			t.Errorf("for a bank that wins %v: got %q", made, got)
		}
	}
}
