package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

func pad(t *testing.T, ruleSet, seats string) *table {
	t.Helper()
	setup := setupOf(t, ruleSet, seats)
	setup.Dice = PadDice
	return create(t, setup)
}

// padOf is a scorepad whose seats are all at A's device.
func padOf(ruleSet rules.Set, seats int) Setup {
	return Setup{Rules: ruleSet, Host: "A", Dice: PadDice, Seats: slices.Repeat([]Occupant{{Kind: Local, Player: "A"}}, seats)}
}

// attempt folds into s what a command causes, which is nothing if it is refused.
func attempt(t rapid.TB, s *State, c Command) []Event { return attemptWith(t, s, c, nil) }

func attemptWith(t rapid.TB, s *State, c Command, throw Thrower) []Event {
	events, err := Decide(*s, c, throw)
	if !isRefusal(err) {
		must(t, err)
	}
	*s, err = Fold(*s, events...)
	must(t, err)
	return events
}

func TestAScorepadKeepsTheRulesThatItCan(t *testing.T) {
	for _, s := range []story{
		{"seat 0 starts", "classic", "A B", "score 650, score 0", "650 0, A to move"},
		{"the dice's rules are the table's", "prove=on,roll_hot_dice=on,piggyback=on", "A B", "score 50", "50 0, B to move"},
		{"a third bust costs", "three_busts=500", "A B", "score 800, score 50, score 0, score 50, score 0, score 50, score 0",
			"300 150, B to move"},
		{"too much is a bust", "exact=on,target=1000", "A B", "score 1050", "0 0, B to move"},
		{"landing is free of the minimum", "exact=on,target=1000,minimum=300", "A B", "score 900, score 0, score 100",
			"1000 0, A wins by target"},
	} {
		t.Run(s.name, func(t *testing.T) { pad(t, s.ruleSet, s.seats).play(s.moves).stands(s.want) })
	}
}

func TestAWrongEntryIsToldTheRule(t *testing.T) {
	noTotal := func(typed string) refusal.Error {
		return refusal.Error{Code: "not_a_total", Field: "points", Typed: typed, Step: 50, Most: 50000}
	}
	for _, c := range []struct {
		ruleSet, moves, move string
		want                 error
	}{
		{"standard", "score 50", "score 75", noTotal("75")},
		{"standard", "score 50", "score 50050", noTotal("50050")},
		{"opening=500", "score 0", "score 450", shortOf500(50)},
		{"minimum=300", "score 300, score 0", "score 250", shortOfMinimum(300, 50)},
		{"standard", "score 50", "roll 123456", ErrScorepad},
		{"standard", "score 50", "correct B 1 50", ErrNoSuchEntry},
		{"exact=on,target=1000", "score 300, score 0, score 500", "correct A 2 750",
			refusal.Error{Code: "correction_too_much", Count: 750, Most: 700}},
		{"boxed", "score 500, score 0", "correct A 1 50", shortOf500(450)},
		{"minimum=300", "score 300, score 0, score 300", "correct A 2 250", shortOfMinimum(300, 50)},
		{"classic,target=1000", "score 1000", "correct A 1 50", ErrUndoFirst},
	} {
		refused(t, pad(t, c.ruleSet, "A B").play(c.moves).try(c.move), c.want)
	}
	sit(t, "standard", "A B").refuses("score 50", ErrNoScorepad)
	refused(t, pad(t, "standard", "A B").play("score 50").decide(Correct{By: "B", Turn: 1}), ErrNotYourEntry)
}

func TestAScorepadAlwaysHasAMoverOrARightfulWinner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ruleSet := anyRules(t)
		ruleSet.Target = 2000
		seats := rapid.IntRange(MinSeats, 4).Draw(t, "seats")
		var s State
		attempt(t, &s, Create{Setup: padOf(ruleSet, seats)})
		for range 60 {
			points, seat := rules.Step*max(rapid.IntRange(-15, 40).Draw(t, "steps"), 0), Seat(rapid.IntRange(0, seats-1).Draw(t, "seat"))
			score, correct := Score{s.Turn.Seat, points}, Correct{"A", seat, rapid.IntRange(1, 3).Draw(t, "turn"), points}
			events := attempt(t, &s, rapid.SampledFrom([]Command{score, score, score, correct, correct, Undo{"A"}}).Draw(t, "command"))
			best := slices.Max(s.Scores())
			switch {
			case slices.Min(s.Scores()) < 0, ruleSet.Exact && best > ruleSet.Target:
			case s.Closing != (ruleSet.Reached(best) || !ruleSet.Races() && s.Turn.Round >= ruleSet.Turns):
			case s.Status == Over && !ruleSet.Races() && !wonTheTurns(s):
			case s.Status == Over && ruleSet.Races() && s.Players[*s.Result.Winner].Score != best:
			case s.Status == Playing && (s.Closing && !s.Mover().Owed || s.Turn.Number != s.Mover().Turns+1):
			default:
				continue
			}
			t.Fatalf("after %v the game is %+v", events, s)
		}
	})
}
