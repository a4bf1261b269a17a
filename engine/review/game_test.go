package review_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

const short = "standard,target=1000"

// told plays a game with real dice from moves such as "roll 112346", "keep 11 roll 2346",
// "keep 15 bank", "take 123", "add", "undo" and "resign 1".
func told(t *testing.T, ruleSet string, seats int, moves ...string) match.Game {
	t.Helper()
	var g match.Game
	places := slices.Repeat([]engine.Occupant{{Kind: engine.Local, Player: "host"}}, seats)
	setup := engine.Setup{Rules: matchtest.Rules(t, ruleSet), Seats: places, Host: "host", Dice: engine.RealDice}
	matchtest.Must(t, g.Do(engine.Create{Setup: setup}, nil))
	for _, move := range moves {
		words := strings.Fields(move)
		var keep []int
		if words[0] == "keep" {
			keep, _ = g.Turn.Pending().Find(matchtest.Faces(t, words[1]))
			words = words[2:]
		}
		var command engine.Command
		switch words[0] {
		case "roll":
			command = engine.Roll{Seat: g.Turn.Seat, Keep: keep, Faces: matchtest.Faces(t, words[1])}
		case "bank":
			command = engine.Bank{Seat: g.Turn.Seat, Keep: keep}
		case "take":
			command = engine.TakeOver{Seat: g.Turn.Seat, Faces: matchtest.Faces(t, words[1])}
		case "add":
			command = engine.Add{}
		case "undo":
			command = engine.Undo{Player: "host"}
		case "resign":
			command = engine.Resign{Seat: engine.Seat(words[1][0] - '0')}
		case "abandon":
			command = engine.Abandon{}
		}
		matchtest.Must(t, g.Do(command, nil))
	}
	return g
}

// oddsOf are the best that a game has.
func oddsOf(t testing.TB, s engine.State) *solver.Odds {
	t.Helper()
	switch {
	case s.Alone():
		return solver.Alone(s.Setup.Rules)
	case solver.GameOf(s).CheckExact() == nil:
		return matchtest.Odds(t, s.Setup.Rules)
	}
	return estimate.New(s.Setup.Rules)
}

func reviewed(t *testing.T, g match.Game) review.Review {
	t.Helper()
	return reviewedBy(t, oddsOf(t, g.State), g)
}

// reviewedBy also checks what holds for every review.
func reviewedBy(t *testing.T, odds *solver.Odds, g match.Game) review.Review {
	t.Helper()
	r, err := review.Game(g.Events, odds)
	matchtest.Must(t, err)
	last := r.Points[len(r.Points)-1]
	for seat := range engine.Seat(len(g.Players)) {
		s, result, tolerance := r.Players[seat], 0.0, 1e-12
		if g.Alone() {
			result, tolerance = float64(g.Players[0].Score), 1e-7
		} else if g.Won(seat) {
			result = 1
		}
		sum := s.Start + s.Luck - s.Errors - s.Forfeited + s.Others.Throws + s.Others.Errors + s.Others.Forfeits + s.Table
		if !(math.Abs(sum-result) < tolerance) || last.Worths[seat] != result || last.Version > g.Version {
			t.Errorf("%s: seat %d has %+v, which adds up to %v and not %v", g.Setup.Rules, seat, s, sum, result)
		}
		var taught float64
		for _, l := range r.Lessons[seat] {
			taught += l.Loss
		}
		if !(math.Abs(r.Share(taught-s.Errors)) < 1e-5) {
			t.Errorf("%s: seat %d lost %v by errors, and its lessons come to %v", g.Setup.Rules, seat, s.Errors, taught)
		}
	}
	for _, p := range r.Points {
		var sum float64
		for _, chance := range p.Worths {
			sum += chance
		}
		if !r.InPoints() && !(math.Abs(sum-1) < 1e-6 && slices.Min(p.Worths[:]) > -1e-6) {
			t.Errorf("%s: the chances are %+v", g.Setup.Rules, p)
		}
	}
	var s engine.State
	for _, d := range r.Decisions {
		s, err = engine.Fold(s, g.Events[s.Version:d.Version]...)
		if offer, _ := s.Offer(); err != nil || s.Turn.Seat != d.Seat || !slices.Equal(s.Turn.Pending(), d.Throw) || offer != d.Offer {
			t.Errorf("at version %d, %v was not waiting for seat %d", d.Version, d.Throw, d.Seat)
		}
		if again := review.Judge(odds, s, d.Made.Choice); again.Loss != d.Loss || again.Grade != d.Grade {
			t.Errorf("%s: the review has %+v, and the coach %+v", g.Setup.Rules, d, again)
		}
	}
	return r
}

func TestLuckAndErrorsAddUpToTheResultHoweverAGameEnds(t *testing.T) {
	seen := map[string]bool{}
	for _, text := range []string{short, "boxed,target=1000", "wild,target=1000", "three_busts=all,opening=700,target=1000", "turns=2"} {
		ruleSet := matchtest.Rules(t, text)
		computers := bot.New(ruleSet)
		for number := range 100 {
			g := unruly(t, ruleSet, computers, number)
			reviewed(t, g)
			seen[string(g.Result.Reason)] = true
			for _, e := range g.Events {
				seen[e.Type()] = true
			}
		}
	}
	for _, want := range []string{"target", "last_one_left", "day_closed", "timed_out", "wiped", "penalised", "turns"} {
		if !seen[want] {
			t.Errorf("no game had %s", want)
		}
	}
}

// unruly plays a Daily that time-outs, resignations and the day's close may interrupt.
func unruly(t *testing.T, ruleSet rules.Set, computers *bot.Bot, number int) (g match.Game) {
	t.Helper()
	setup, dice, random := engine.DailySetup("2026-01-01", "me"), match.Dice(3, number), rand.New(rand.NewPCG(4, uint64(number)))
	setup.Rules = ruleSet
	matchtest.Must(t, g.Do(engine.Create{Setup: setup}, dice))
	for g.Status == engine.Playing {
		seat := g.Turn.Seat
		command := computers.Choose(engine.Easy, g.State, nil).Command(seat)
		mishaps := []engine.Command{engine.TimeOut{Seat: seat}, engine.TimeOut{Seat: seat}, engine.Resign{Seat: engine.Seat(number % 2)},
			engine.Close{}}
		if i := random.IntN(60); i < len(mishaps) {
			command = mishaps[i]
		}
		matchtest.Must(t, g.Do(command, dice))
	}
	return g
}

func TestSixOfAKindIsAllLuck(t *testing.T) {
	r := reviewed(t, told(t, "wild,target=1000", 2, "roll 444444"))
	start := r.Points[0].Worths[0]
	if want := (review.Summary{Start: start, Accuracy: 100, Luck: 1 - start}); r.Players[0] != want || len(r.Decisions) > 0 {
		t.Errorf("got %+v, want %+v", r, want)
	}
}

func TestResigningOutOfTurnGivesUpTheWholeChanceAndIsNoError(t *testing.T) {
	r := reviewed(t, told(t, short, 2, "resign 1"))
	if got := r.Players[1]; math.Abs(got.Forfeited-got.Start) > 1e-15 || got.Errors != 0 || got.Chose() {
		t.Errorf("got %+v", got)
	}
}

// thrownAway has seat 1 keep too much of a first throw, and later bank a losing total.
var thrownAway = []string{"roll 111236", "keep 111 bank", "roll 152366", "keep 15 roll 1234", "keep 1 bank"}

func TestDecisionsAreGradedAndTheCostliestComeFirst(t *testing.T) {
	r := reviewed(t, told(t, short, 2, thrownAway...))
	costliest := r.Costliest(1, 3)
	if len(r.Decisions) != 3 || len(costliest) != 2 || len(r.Costliest(1, 1)) != 1 || len(r.Costliest(0, 3)) != 0 {
		t.Fatalf("got the decisions %+v", r.Decisions)
	}
	if worst := costliest[0]; worst.Grade != review.Blunder || worst.Made.Worth != 0 || worst.Best.Bank || worst.Loss != worst.Best.Worth {
		t.Errorf("the losing bank is %+v", worst)
	}
	if got := r.Players[1]; got.Errors != costliest[0].Loss+costliest[1].Loss || got.Grades[review.Blunder] == 0 || got.Accuracy > 50 {
		t.Errorf("seat 1 has %+v", got)
	}
	if got := r.Players[0]; got.Accuracy != 100 || got.Grades[review.Best] != 1 {
		t.Errorf("seat 0 has %+v", got)
	}
	first := r.TurningPoints(0)[0]
	if first.Version != 3 || first.Seat != 0 || first.Cause != review.ByThrow || first.Swing != first.Worths[0]-r.Players[0].Start {
		t.Errorf("the turning points are %+v", r.TurningPoints(0))
	}
}

func TestResigningLeavesTheAccuracyOfTheDecisionsMade(t *testing.T) {
	r := reviewed(t, told(t, short, 2, "roll 111236", "keep 111 bank", "resign 0"))
	if got := r.Players[0]; !got.Chose() || got.Accuracy != 100 || got.Forfeited == 0 {
		t.Errorf("got %+v", got)
	}
}

func TestExactOddsJudgeAGameUpToAChangeOfItsTable(t *testing.T) {
	g := told(t, short, 2, "roll 152366", "keep 15 bank", "add", "roll 152366", "keep 15 bank")
	decisions, err := review.Decisions(g.Events, matchtest.Odds(t, g.Setup.Rules))
	if err != nil || len(decisions) != 1 || decisions[0].Seat != 0 || decisions[0].Estimated {
		t.Errorf("got %+v, %v", decisions, err)
	}
}

func TestMovesTakenBackAreLeftOut(t *testing.T) {
	straight := reviewed(t, told(t, short, 2, thrownAway...))
	winding := reviewed(t, told(t, short, 2,
		"roll 223466", "undo", "roll 111236", "keep 1 roll 23466", "undo", "keep 111 bank",
		"roll 152366", "keep 5 bank", "undo", "keep 1 roll 11123", "undo", "undo",
		"roll 152366", "keep 15 roll 1234", "keep 1 bank"))
	if !slices.Equal(winding.Players, straight.Players) || len(winding.Points) != len(straight.Points) {
		t.Errorf("got %+v, want %+v", winding.Players, straight.Players)
	}
}

func TestAGameWithoutAReviewSaysWhy(t *testing.T) {
	table := matchtest.Odds(t, matchtest.Rules(t, short))
	for _, c := range []struct {
		want error
		game match.Game
	}{
		{solver.ErrEndlessTurns, told(t, short+",own=ab:50", 3, "resign 0", "resign 1")},
		{review.ErrUnfinished, told(t, short, 2, "roll 111236")},
		{review.ErrAbandoned, told(t, short, 2, "abandon")},
	} {
		if _, err := review.Game(c.game.Events, table); !errors.Is(err, c.want) || !refusal.Is(err, refusal.Invalid) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
	if _, err := review.Game(told(t, "classic", 2, "resign 0").Events, table); err == nil {
		t.Error("a game was reviewed with the odds of other rules")
	}
	if _, err := review.Game(told(t, short, 3, "resign 0", "resign 1").Events, table); err == nil {
		t.Error("a game of three was reviewed with the odds of two")
	}
}

func BenchmarkGame(b *testing.B) {
	ruleSet := rules.Standard()
	computers, table := bot.New(ruleSet), matchtest.Odds(b, ruleSet)
	game := matchtest.Play(b, ruleSet, 0, computers.ForPoints, computers.ForPoints)
	for b.Loop() {
		_, err := review.Game(game.Events, table)
		matchtest.Must(b, err)
	}
	b.ReportMetric(float64(len(game.Events)), "events")
}

// BenchmarkLongestGame has eight seats play until the game's events all but run out.
func BenchmarkLongestGame(b *testing.B) {
	ruleSet := matchtest.Rules(b, "standard,target=20000,three_busts=all")
	var g match.Game
	dice, odds := match.Dice(1, 0), estimate.New(ruleSet)
	seats := slices.Repeat([]engine.Occupant{{Kind: engine.Local, Player: "host"}}, engine.MaxSeats)
	matchtest.Must(b, g.Do(engine.Create{Setup: engine.Setup{Rules: ruleSet, Seats: seats, Host: "host", Dice: engine.ServerDice}}, dice))
	for g.Version < engine.MaxEvents-50 {
		var choice engine.Choice
		if selections := g.Selections(); len(selections) > 0 { // they bank now and then, so that the scores keep changing
			choice = engine.Choice{Keep: selections[0].Keep, Bank: (g.Turn.Number+int(g.Turn.Seat))%4 == 0}
		}
		matchtest.Must(b, g.Do(choice.Command(g.Turn.Seat), dice))
	}
	for seat := engine.Seat(0); g.Status == engine.Playing; seat++ {
		matchtest.Must(b, g.Do(engine.Resign{Seat: seat}, dice))
	}
	for b.Loop() {
		_, err := review.Game(g.Events, odds)
		matchtest.Must(b, err)
	}
	b.ReportMetric(float64(len(g.Events)), "events")
}
