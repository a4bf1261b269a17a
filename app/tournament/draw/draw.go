// Package draw decides who sits with whom in a round of a tournament, and in what order. It does no I/O.
//
// What matters, most first: keeping blocked pairs apart; new opponents in this round; the same in the rounds
// to come; and then sharing out the repeats, the starts, the smaller tables and the later places.
package draw

import (
	"math/rand/v2"
	"slices"
)

// Request is what a round is drawn from.
type Request struct {
	People  int       // to seat, numbered 0..People-1, in the same order in every round
	Size    int       // of a table, 2 to 6
	Earlier [][][]int // rounds, tables, seats in order of play; -1 for someone who is not being seated now
	Apart   [][2]int  // pairs to keep apart before all else
	Rounds  int       // planned in all, this one and the earlier ones included
	Seed    uint64    // the same for every round of a tournament
}

// round is tables of people.
type round [][]int

// Tables seats everyone, the larger tables first. Seat 0 starts. The same request gives the same tables.
func Tables(r Request) [][]int {
	if r.People < 2 {
		return nil
	}
	random := rand.New(rand.NewPCG(r.Seed, uint64(len(r.Earlier))))
	past, met := recordsOf(r), meetingsOf(r)
	plan := planAhead(r, met, random)
	shareOut(plan, met, past, random)
	tables := plan[0]
	for i, starter := range starters(plan, past, random) {
		arrange(tables[i], starter, past)
	}
	slices.SortStableFunc(tables, func(a, b []int) int { return len(b) - len(a) })
	return tables
}

// Sizes is how many sit at each table, the larger first: as few tables as the size allows, differing by one at most.
// Nobody sits alone, so an odd number at tables of two has one of three, and fewer than two people have no table.
func Sizes(people, size int) []int {
	if people < 2 {
		return nil
	}
	sizes := make([]int, min((people+size-1)/size, people/2))
	for i := range people {
		sizes[i%len(sizes)]++
	}
	return sizes
}
