package engine

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/rules"
)

// TestMain fixes the seed of the property tests. -rapid.seed=0 explores afresh.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "10000"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var (
	anySeat   = rapid.Map(rapid.IntRange(-1, MaxSeats), func(n int) Seat { return Seat(n) })
	anyPlayer = rapid.SampledFrom([]PlayerID{"A", "B", "C", ""})
	anyFaces  = facesOf(rapid.SliceOfN(rapid.Int8Range(-1, 7), 0, 7))
)

func throwOf(n int) *rapid.Generator[rules.Dice] {
	return facesOf(rapid.SliceOfN(rapid.Int8Range(1, 6), n, n))
}

func facesOf(numbers *rapid.Generator[[]int8]) *rapid.Generator[rules.Dice] {
	return rapid.Map(numbers, func(numbers []int8) (faces rules.Dice) {
		for _, n := range numbers {
			faces = append(faces, rules.Face(n))
		}
		return faces
	})
}

func anySetup(t *rapid.T) Setup {
	setup := Setup{Rules: anyRules(t), Host: "A", Dice: rapid.SampledFrom([]DiceKind{ServerDice, RealDice}).Draw(t, "dice")}
	places := []Occupant{{Kind: Local, Player: "A"}, {Kind: Open}}
	if setup.Dice == ServerDice {
		places = append(places, Occupant{Kind: Easy}, Occupant{Kind: Hard})
	}
	setup.Seats = append(rapid.SliceOfN(rapid.SampledFrom(places), 1, MaxSeats-1).Draw(t, "places"), Occupant{Kind: Person, Player: "A"})
	return setup
}

// anyCommand is most often against the rules.
func anyCommand(t *rapid.T, s State) Command {
	seat := rapid.OneOf(rapid.Just(s.Turn.Seat), anySeat).Draw(t, "seat")
	keep := rapid.SliceOfN(rapid.IntRange(-1, rules.AllDice), 0, 3).Draw(t, "keep")
	who := anyPlayer.Draw(t, "player")
	return rapid.SampledFrom([]Command{
		Undo{who}, Roll{seat, keep, anyFaces.Draw(t, "faces")}, Bank{seat, keep}, TakeOver{Seat: seat}, TimeOut{seat}, Resign{seat},
		Join{who}, Start{who}, Leave{who}, Close{}, Create{Setup: s.Setup},
	}).Draw(t, "command")
}

func anyRules(t *rapid.T) rules.Set {
	ruleSet := rapid.SampledFrom(rules.Presets()).Draw(t, "preset").Rules
	for _, rule := range rapid.SliceOfN(rapid.SampledFrom(rules.All()), 0, 30).Draw(t, "rules") {
		changed, err := rule.Set(ruleSet, rapid.SampledFrom(rule.Values()).Draw(t, rule.Name))
		must(t, err)
		ruleSet = changed
	}
	// Few turns, so that games come to their last round and to ties.
	ruleSet.Turns = rapid.SampledFrom([]int{0, 0, 0, 1, 2, 3, ruleSet.Turns}).Draw(t, "turns")
	ruleSet.Exact = ruleSet.Exact && ruleSet.Races()
	return ruleSet
}
