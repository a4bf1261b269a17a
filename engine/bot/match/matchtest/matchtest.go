// Package matchtest sets up rules, tables and positions for tests.
package matchtest

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"tenthousand/app/odds/solved"
	"tenthousand/engine"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/rules"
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
func Rules(t testing.TB, text string) rules.Set {
	t.Helper()
	ruleSet, err := rules.Parse(text)
	Must(t, err)
	return ruleSet
}

// Faces reads dice such as "112335".
func Faces(t testing.TB, text string) rules.Dice {
	t.Helper()
	dice, err := rules.ParseDice(text)
	Must(t, err)
	return dice
}

// AnyRules draws every other rule of a race to a target. A number is one of its two lowest
// values half of the time, since those are the edges.
func AnyRules(t testing.TB, random *rand.Rand, target int) rules.Set {
	t.Helper()
	ruleSet := rules.Standard()
	for _, rule := range rules.All() {
		values := rule.Values()
		if rule.Step > 0 && random.IntN(2) == 0 {
			values = values[:2]
		}
		var err error
		ruleSet, err = rule.Set(ruleSet, values[random.IntN(len(values))])
		Must(t, err)
	}
	ruleSet.Target, ruleSet.Turns, ruleSet.Own = target, 0, anyOwn(t, random, ruleSet.Hand)
	if odd, _ := ruleSet.Oddity(); odd.Quirk == rules.AlwaysHot {
		ruleSet.KeepAll = false // or else a turn may have no way to end
	}
	return ruleSet
}

// anyOwn draws no combinations a third of the time. Most are of four dice or more, as a family's are.
func anyOwn(t testing.TB, random *rand.Rand, hand int) (own rules.Own) {
	t.Helper()
	for range max(random.IntN(rules.MostOwn+3)-2, 0) {
		faces := make(rules.Dice, 2+max(random.IntN(hand-1), random.IntN(hand-1)))
		for i := range faces {
			faces[i] = rules.Face(1 + random.IntN(6))
		}
		pattern, err := rules.NewPattern(faces, random.IntN(3) == 0)
		Must(t, err)
		own, err = own.With(rules.Combination{Pattern: pattern, Points: rules.Step * (1 + random.IntN(2<<random.IntN(5)))})
		Must(t, err)
	}
	return own
}

// AnySolvable is [AnyRules] without those that have no exact odds.
func AnySolvable(t testing.TB, random *rand.Rand, target int) rules.Set {
	t.Helper()
	ruleSet := AnyRules(t, random, target)
	for rule, unsolved := ruleSet.Unsolved(); unsolved; rule, unsolved = ruleSet.Unsolved() {
		ruleSet, _ = rule.Set(ruleSet, rule.Default())
	}
	for solver.Check(ruleSet) != nil { // its turns are endless
		ruleSet.Own = ruleSet.Own.Without(ruleSet.Own.All()[0].Pattern)
	}
	return ruleSet
}

var (
	solving sync.Mutex
	tables  = map[rules.Set]*solver.Table{}
)

// Table solves a rule set, once for all the tests of a package, unless it is built in.
func Table(t testing.TB, ruleSet rules.Set) *solver.Table {
	t.Helper()
	if table := solved.Table(ruleSet); table != nil {
		return table
	}
	solving.Lock()
	defer solving.Unlock()
	if tables[ruleSet] == nil {
		table, err := solver.Solve(t.Context(), ruleSet, solver.Options{})
		Must(t, err)
		tables[ruleSet] = table
	}
	return tables[ruleSet]
}

// Facing returns a game that seat 0 started, in which a throw waits for a seat
// with these points in its turn. A score at the target makes this a last turn.
func Facing(t testing.TB, ruleSet rules.Set, seat engine.Seat, points int, throw string, scores ...int) engine.State {
	t.Helper()
	s := engine.State{
		Setup: engine.Setup{Rules: ruleSet, Dice: engine.ServerDice}, Status: engine.Playing,
		Turn: engine.Turn{Seat: seat, Number: 1, Throws: 1, Throw: Faces(t, throw), Points: points, Hand: ruleSet.Hand},
	}
	for _, score := range scores {
		s.Closing = s.Closing || ruleSet.Reached(score)
	}
	for i, score := range scores {
		s.Players = append(s.Players, engine.Player{Score: score, Owed: s.Closing && engine.Seat(i) >= seat && score < ruleSet.Target})
	}
	return s
}

// WithTurnsLeft moves a game of a number of turns on to where its mover has so many, this one included.
func WithTurnsLeft(s engine.State, turns int) engine.State {
	s.Turn.Round, s.Closing, s.Players = s.Setup.Rules.Turns-turns+1, turns == 1, slices.Clone(s.Players)
	for seat := range s.Players {
		s.Players[seat].Owed = s.Closing && engine.Seat(seat) >= s.Turn.Seat
	}
	return s
}

// Play plays the numbered game of a fixed series.
func Play(t testing.TB, ruleSet rules.Set, number int, players ...match.Player) match.Game {
	t.Helper()
	game, err := match.Play(ruleSet, match.Dice(1, number), players...)
	if err != nil {
		t.Fatalf("%s, game %d: %v", ruleSet, number, err)
	}
	return game
}

// Say writes a choice as "bank 115" or "roll 1".
func Say(throw rules.Dice, c engine.Choice) string {
	kept, err := throw.At(c.Keep)
	switch {
	case err != nil:
		return err.Error()
	case c.Bank:
		return "bank " + kept.String()
	}
	return "roll " + kept.String()
}

// Odds are those of [Table].
func Odds(t testing.TB, ruleSet rules.Set) *solver.Odds {
	t.Helper()
	return Table(t, ruleSet).Odds
}
