// Package matchtest sets up rules, tables and positions for tests.
package matchtest

import (
	"math/rand/v2"
	"sync"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/solver"
)

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Rules reads a rule set in text.
func Rules(t testing.TB, text string) engine.Rules {
	t.Helper()
	rules, err := engine.ParseRules(text)
	Must(t, err)
	return rules
}

// Faces reads dice such as "112335".
func Faces(t testing.TB, text string) engine.Dice {
	t.Helper()
	dice, err := engine.ParseDice(text)
	Must(t, err)
	return dice
}

// AnyRules draws every field but the target. A number is one of its two lowest
// values half of the time, since those are the edges.
func AnyRules(t testing.TB, random *rand.Rand, target int) engine.Rules {
	t.Helper()
	rules := engine.Standard()
	for _, field := range engine.Fields() {
		values := field.Values()
		if field.Step > 0 && random.IntN(2) == 0 {
			values = values[:2]
		}
		var err error
		rules, err = field.Set(rules, values[random.IntN(len(values))])
		Must(t, err)
	}
	rules.Target = target
	return rules
}

// AnySolvable is [AnyRules] without those that have no exact odds.
func AnySolvable(t testing.TB, random *rand.Rand, target int) engine.Rules {
	t.Helper()
	rules := AnyRules(t, random, target)
	rules.ThreeBusts, rules.Piggyback, rules.StayOpen = 0, false, rules.StayOpen && !rules.TwosWipe
	return rules
}

var (
	solving sync.Mutex
	solved  = map[engine.Rules]*solver.Table{}
)

// Table solves a rule set, once for all the tests of a package.
func Table(t testing.TB, rules engine.Rules) *solver.Table {
	t.Helper()
	solving.Lock()
	defer solving.Unlock()
	if solved[rules] == nil {
		table, err := solver.Solve(t.Context(), rules, solver.Options{})
		Must(t, err)
		solved[rules] = table
	}
	return solved[rules]
}

// Facing returns a game that seat 0 started, in which a throw waits for a seat
// with these points in its turn. A score at the target makes this a last turn.
func Facing(t testing.TB, rules engine.Rules, seat engine.Seat, points int, throw string, scores ...int) engine.State {
	t.Helper()
	s := engine.State{
		Setup: engine.Setup{Rules: rules, Dice: engine.ServerDice}, Status: engine.Playing,
		Turn: engine.Turn{Seat: seat, Number: 1, Throws: 1, Throw: Faces(t, throw), Points: points, Hand: rules.Hand},
	}
	for _, score := range scores {
		s.Closing = s.Closing || score >= rules.Target
	}
	for i, score := range scores {
		s.Players = append(s.Players, engine.Player{Score: score, Owed: s.Closing && engine.Seat(i) >= seat && score < rules.Target})
	}
	return s
}

// Play plays the numbered game of a fixed series.
func Play(t testing.TB, rules engine.Rules, number int, players ...match.Player) match.Game {
	t.Helper()
	game, err := match.Play(rules, match.Dice(1, number), players...)
	if err != nil {
		t.Fatalf("%s, game %d: %v", rules, number, err)
	}
	return game
}

// Say writes a choice as "bank 115" or "roll 1".
func Say(throw engine.Dice, c engine.Choice) string {
	kept, err := throw.At(c.Keep)
	switch {
	case err != nil:
		return err.Error()
	case c.Bank:
		return "bank " + kept.String()
	}
	return "roll " + kept.String()
}
