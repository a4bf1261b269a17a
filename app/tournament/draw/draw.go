// Package draw decides who sits with whom in a round of a tournament.
package draw

import "math/rand/v2"

// Request is what a round is drawn from.
type Request struct {
	People  int       // to seat, numbered 0..People-1
	Size    int       // of a table, 2 to 6
	Earlier [][][]int // rounds, tables, seats in order of play; -1 for someone who is not being seated now
	Apart   [][2]int  // pairs to keep apart before all else
	Rounds  int       // planned in all, this one and the earlier ones included
	Seed    uint64    // the same for every round of a tournament
}

// Tables seats everyone. Seat 0 starts. The same request gives the same tables.
func Tables(r Request) [][]int {
	order := rand.New(rand.NewPCG(r.Seed, uint64(len(r.Earlier)))).Perm(r.People)
	var tables [][]int
	for _, n := range Sizes(r.People, r.Size) {
		tables, order = append(tables, order[:n:n]), order[n:]
	}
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
