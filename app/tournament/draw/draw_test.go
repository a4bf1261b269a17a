package draw_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tenthousand/app/tournament/draw"
)

// play draws every round for people who all stay.
func play(people, size, rounds int, seed uint64) [][][]int {
	r := draw.Request{People: people, Size: size, Rounds: rounds, Seed: seed}
	for range rounds {
		r.Earlier = append(r.Earlier, draw.Tables(r))
	}
	return r.Earlier
}

func meetings(rounds ...[][]int) map[[2]int]int {
	met := map[[2]int]int{}
	for _, table := range slices.Concat(rounds...) {
		for _, a := range table {
			for _, b := range table {
				if 0 <= a && a < b {
					met[[2]int{a, b}]++
				}
			}
		}
	}
	return met
}

// repeats counts a pair's second meeting once, its third twice, and so on.
func repeats(rounds ...[][]int) (sum int) {
	for _, times := range meetings(rounds...) {
		sum += times * (times - 1) / 2
	}
	return sum
}

// tally counts each person's seats of a kind.
func tally(people int, rounds [][][]int, counts func(seat int, table []int) bool) []int {
	times := make([]int, people)
	for _, table := range slices.Concat(rounds...) {
		for seat, person := range table {
			if person >= 0 && counts(seat, table) {
				times[person]++
			}
		}
	}
	return times
}

func starts(seat int, _ []int) bool { return seat == 0 }

func spread(times []int) int { return slices.Max(times) - slices.Min(times) }

func TestTablesAreAsFewAndAsEvenAsTheyCanBe(t *testing.T) {
	for size := 2; size <= 6; size++ {
		for people := 2; people <= 300; people++ {
			sizes, seats := draw.Sizes(people, size), 0
			for _, n := range sizes {
				seats += n
			}
			largest := size
			if size == 2 {
				largest += people % 2
			}
			if seats != people || spread(sizes) > 1 || slices.Min(sizes) < 2 || sizes[0] > largest || (len(sizes)-1)*size >= people {
				t.Errorf("%d people at tables of %d: %v", people, size, sizes)
			}
		}
	}
	if tables := draw.Tables(draw.Request{People: 1, Size: 4}); tables != nil {
		t.Errorf("one person has the tables %v", tables)
	}
}

func TestNobodyMeetsTwiceOverAsManyRoundsAsAreKnownToBePossible(t *testing.T) {
	for _, c := range []struct{ people, size, rounds int }{
		{16, 4, 5}, {15, 4, 5}, {9, 3, 4}, {25, 5, 6}, {24, 5, 6}, {12, 3, 4}, {15, 3, 6}, {20, 4, 5}, {22, 4, 5}, {22, 5, 5},
		{4, 2, 3}, {6, 2, 5}, {10, 2, 9}, {12, 2, 11}, {14, 2, 12}, {36, 6, 3}, {48, 6, 8}, {54, 6, 9}, {96, 6, 12},
	} {
		for seed := range uint64(5) {
			if n := repeats(play(c.people, c.size, c.rounds, seed)...); n > 0 {
				t.Errorf("%+v, seed %d: %d repeats", c, seed, n)
			}
		}
	}
}

func TestRoundsThatAreAddedOneByOneFindNoCorner(t *testing.T) {
	for _, c := range []struct{ people, size, rounds int }{{16, 4, 5}, {25, 5, 6}, {10, 2, 9}} {
		r := draw.Request{People: c.people, Size: c.size, Rounds: 3}
		for range c.rounds {
			r.Rounds = max(r.Rounds, len(r.Earlier)+1)
			r.Earlier = append(r.Earlier, draw.Tables(r))
		}
		if n := repeats(r.Earlier...); n > 0 {
			t.Errorf("%+v: %d repeats", c, n)
		}
	}
}

func TestRepeatsComeLateAndAreEvenlySpread(t *testing.T) {
	for _, c := range []struct{ people, size, cycle int }{{16, 4, 5}, {9, 3, 4}, {6, 2, 5}} {
		rounds := play(c.people, c.size, 2*c.cycle, 1)
		if pairs := c.people * (c.people - 1) / 2; repeats(rounds[:c.cycle]...) > 0 || repeats(rounds...) != pairs {
			t.Errorf("%+v: not everyone meets once, and then once more: %v", c, meetings(rounds...))
		}
	}
}

func TestStartsPlacesAndSmallerTablesAreSharedOut(t *testing.T) {
	for _, c := range []struct{ people, size, rounds int }{{16, 4, 4}, {22, 4, 3}, {12, 2, 11}, {5, 6, 5}, {50, 4, 4}, {299, 4, 4}} {
		rounds, largest := play(c.people, c.size, c.rounds, 7), draw.Sizes(c.people, c.size)[0]
		if times := tally(c.people, rounds, starts); spread(times) > 1 {
			t.Errorf("%+v: starts %v", c, times)
		}
		if times := tally(c.people, rounds, func(_ int, table []int) bool { return len(table) < largest }); spread(times) > 1 {
			t.Errorf("%+v: smaller tables %v", c, times)
		}
		if times := tally(c.people, rounds, func(seat int, table []int) bool { return seat == len(table)-1 }); spread(times) > 2 {
			t.Errorf("%+v: last places %v", c, times)
		}
	}
}

func TestTheFirstRoundIsShuffled(t *testing.T) {
	const draws = 400
	together, first := 0, 0
	for seed := range uint64(draws) {
		rounds := play(16, 4, 1, seed)
		together, first = together+meetings(rounds...)[[2]int{0, 1}], first+tally(16, rounds, starts)[0]
	}
	if together < draws/8 || together > draws/3 || first < draws/6 || first > draws/3 {
		t.Errorf("in %d draws, the first of the list sits with the second %d times, and starts %d", draws, together, first)
	}
}

// unruly is a request after rounds that anyone may have missed or been moved in.
func unruly(random *rand.Rand, people int) draw.Request {
	r := draw.Request{People: people, Size: 2 + random.IntN(5), Seed: random.Uint64()}
	for range random.IntN(7) {
		present := random.Perm(people + 2)[random.IntN(3):]
		for i, person := range present {
			if person >= people {
				present[i] = -1
			}
		}
		r.Earlier = append(r.Earlier, slices.Collect(slices.Chunk(present, r.Size+random.IntN(2))))
	}
	r.Rounds = len(r.Earlier) + random.IntN(4)
	return r
}

func TestWhoeverHasComeOrGoneEveryoneHasOneSeatAndWhoHasStartedLeastStarts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		r := unruly(random, 2+random.IntN(40))
		tables, started := draw.Tables(r), tally(r.People, r.Earlier, starts)
		var sizes []int
		for _, table := range tables {
			sizes = append(sizes, len(table))
			if slices.ContainsFunc(table, func(p int) bool { return started[p] < started[table[0]] }) {
				t.Errorf("%+v: the wrong one starts at %v", r, table)
			}
		}
		seats := tally(r.People, [][][]int{tables}, func(int, []int) bool { return true })
		if spread(seats) > 0 || !slices.Equal(sizes, draw.Sizes(r.People, r.Size)) || !reflect.DeepEqual(tables, draw.Tables(r)) {
			t.Errorf("%+v: %v", r, tables)
		}
	}
}

// everySeating visits each way to fill tables of these sizes.
func everySeating(people int, sizes []int, visit func([][]int)) {
	tables := make([][]int, len(sizes))
	var seat func(person int)
	seat = func(person int) {
		if person == people {
			visit(tables)
		}
		for i, size := range sizes {
			twin := i > 0 && sizes[i-1] == size && len(tables[i-1]) == 0
			if len(tables[i]) < size && !twin {
				tables[i] = append(tables[i], person)
				seat(person + 1)
				tables[i] = tables[i][:len(tables[i])-1]
			}
		}
	}
	seat(0)
}

func TestNoSeatingHasFewerBlockedPairsOrElseFewerRepeats(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 120 {
		r := unruly(random, 4+random.IntN(6))
		weights := meetings(r.Earlier...)
		for range random.IntN(4) {
			pair := random.Perm(r.People)[:2]
			r.Apart, weights[[2]int{slices.Min(pair), slices.Max(pair)}] = append(r.Apart, [2]int(pair)), 1000
		}
		cost := func(tables [][]int) (sum int) {
			for pair := range meetings(tables) {
				sum += weights[pair]
			}
			return sum
		}
		least := math.MaxInt
		everySeating(r.People, draw.Sizes(r.People, r.Size), func(tables [][]int) { least = min(least, cost(tables)) })
		if got := cost(draw.Tables(r)); got != least {
			t.Errorf("%+v costs %d, and could cost %d", r, got, least)
		}
	}
}

func TestARoundRobinThatWasBegunByHandIsCompleted(t *testing.T) {
	for seed := range uint64(20) {
		r := draw.Request{People: 8, Size: 2, Rounds: 7, Seed: seed, Earlier: [][][]int{{{0, 1}, {2, 3}, {4, 5}, {6, 7}}}}
		for range 6 {
			r.Earlier = append(r.Earlier, draw.Tables(r))
		}
		if n := repeats(r.Earlier...); n > 0 {
			t.Errorf("seed %d: %d repeats", seed, n)
		}
	}
}

func BenchmarkEachOfTwelveRounds(b *testing.B) {
	for _, c := range []struct{ people, size int }{{300, 2}, {299, 4}, {299, 6}, {72, 6}} {
		rounds := play(c.people, c.size, 12, 1)
		for _, number := range []int{1, 12} {
			b.Run(fmt.Sprintf("%d at %d, round %d", c.people, c.size, number), func(b *testing.B) {
				for b.Loop() {
					draw.Tables(draw.Request{People: c.people, Size: c.size, Earlier: rounds[:number-1], Rounds: 12, Seed: 1})
				}
			})
		}
	}
}
