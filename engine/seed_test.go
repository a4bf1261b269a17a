package engine

import (
	"testing"

	"tenthousand/engine/rules"
)

func countingSeed() (seed Seed) {
	for i := range seed {
		seed[i] = byte(i)
	}
	return seed
}

func TestASeedGivesTheReferenceCommitmentAndThrows(t *testing.T) {
	seed := countingSeed()
	equal(t, seed.Commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd")
	for at, want := range map[Address]string{
		{0, 1, 1}: "452442",
		{0, 1, 2}: "614",
		{1, 1, 1}: "261551",
		{0, 4, 1}: "244123", // skips a byte
		{0, 0, 1}: "6", {1, 0, 1}: "5", {2, 0, 1}: "1", {3, 0, 1}: "2",
	} {
		equal(t, seed.Throw(at, len(want)).String(), want)
	}
}

func TestAThrowThatOutrunsItsBlockGoesOnInTheNext(t *testing.T) {
	long := countingSeed().Throw(Address{0, 1, 1}, 64).String()
	equal(t, long, "4524426551112145233533115535561231543652666631442233162333426155")
}

func TestSixtyThousandThrowsAreUniformInEveryPosition(t *testing.T) {
	const throws = 60000
	const critical = 20.52 // chi-squared with 5 degrees of freedom, at p = 0.001
	var seen [rules.AllDice][7]int
	for i := range throws {
		for position, face := range countingSeed().Throw(Address{Seat(i % 8), 1 + i/40, 1 + i/8%5}, rules.AllDice) {
			seen[position][face]++
		}
	}
	for position, faces := range seen {
		chiSquared := 0.0
		for _, n := range faces[1:] {
			off := float64(n - throws/6)
			chiSquared += off * off / (throws / 6)
		}
		if chiSquared > critical {
			t.Errorf("die %d shows %v: chi-squared is %.1f", position, faces[1:], chiSquared)
		}
	}
}

func TestEachThrowOfAGameIsAskedForAtItsOwnAddress(t *testing.T) {
	var s State
	var asked []Address
	script := []string{"3", "3", "2", "5", "122346", "22346", "223346", "223346"}
	throw := func(at Address, _ int) rules.Dice {
		asked = append(asked, at)
		return dice(t, script[len(asked)-1])
	}
	for _, c := range []Command{
		Create{Setup: setupOf(t, "classic", "A B")}, Roll{Seat: 1}, Roll{Seat: 1, Keep: []int{0}}, Roll{Seat: 0}, Roll{Seat: 1},
	} {
		events, err := Decide(s, c, throw)
		must(t, err)
		s, err = Fold(s, events...)
		must(t, err)
	}
	equal(t, asked, []Address{{0, 0, 1}, {1, 0, 1}, {0, 0, 2}, {1, 0, 2}, {1, 1, 1}, {1, 1, 2}, {0, 1, 1}, {1, 2, 1}})
}
