package turn

import (
	"cmp"
	"math/bits"
	"slices"
)

// Nearly all of a solve is spent finding the best choice of each offer. Offers
// overlap (1 1 5 has every choice of 1 1 and of 1 5), so they are compiled to a
// list of maximums of two, each of which reuses earlier ones. The list runs
// without a branch, on integers, whose maximum is a single conditional move.

// A frame is a program's memory: the results of its instructions, and then the
// plan's cells from the row of the throw upwards. A plan is filled from the top
// down, so the cells below a row are free to hold the results.
type frame [frameSize]worth

const (
	resultSlots = 1536
	// frameSize leaves room for the richest throw without own combinations, 10,200
	// points in mostColumns. As a power of two, it lets a mask stand in for the bounds check.
	frameSize = 4096
)

// program weighs the best choice of each offer of a cast.
type program struct {
	instructions []instruction
	terms        [][4]term // in fours, which spares most of the loop; the last is padded with weights of 0
	loose        []offer   // that a frame has no room for. Only own combinations make any
}

// term is a cell that is the only choice in weight of the throws.
type term struct{ slot, weight uint32 }

func (t *term) in(f *frame) int64 { return int64(t.weight) * int64(f[t.slot%frameSize]) }

// instruction stores the larger of two slots, which is the best choice in
// weight of the throws.
type instruction struct {
	a, b   uint32
	weight int64
}

// run returns the weighted sum, over the throws that score, of the best choice.
// Inlined, its loop would lose its registers to the caller's. The race detector
// would slow it many times over, and still sees the caller write the same frame.
//
//go:noinline
//go:norace
func (p *program) run(f *frame) (sum int64) {
	instructions := p.instructions
	results := f[:len(instructions)]
	for i := range instructions {
		in := &instructions[i]
		best := max(f[in.a%frameSize], f[in.b%frameSize])
		results[i] = best
		sum += in.weight * int64(best)
	}
	terms := p.terms
	for i := range terms {
		t := &terms[i]
		sum += t[0].in(f) + t[1].in(f) + t[2].in(f) + t[3].in(f)
	}
	return sum
}

// runLoose is run for the offers that were not compiled, given the cells from the row of the throw upwards.
func (p *program) runLoose(cells []worth) (sum int64) {
	for _, o := range p.loose {
		var best worth
		for _, c := range o.cells {
			best = max(best, cells[c])
		}
		sum += o.weight * int64(best)
	}
	return sum
}

// maximum is a slot that holds the best of some cells.
type maximum struct {
	slot  uint32
	cells cellSet
}

func compile(offers []offer) program {
	var (
		p     program
		terms []term
		known []maximum
		bitOf = map[int]int{}
	)
	emit := func(a, b maximum) maximum {
		result := maximum{uint32(len(p.instructions)), a.cells.union(b.cells)}
		p.instructions, known = append(p.instructions, instruction{a: a.slot, b: b.slot}), append(known, result)
		return result
	}
	smallestFirst := func(a, b offer) int { return cmp.Compare(len(a.cells), len(b.cells)) }
	for _, o := range slices.SortedStableFunc(slices.Values(offers), smallestFirst) {
		// At worst, each of its cells is new and takes an instruction.
		if n := len(o.cells); resultSlots+slices.Max(o.cells) >= frameSize || len(bitOf)+n > mostCells || len(p.instructions)+n > resultSlots {
			p.loose = append(p.loose, o)
			continue
		}
		var wanted cellSet
		for _, c := range o.cells {
			if _, seen := bitOf[c]; !seen {
				bitOf[c] = len(bitOf)
				known = append(known, maximum{uint32(resultSlots + c), cellSet{}.with(bitOf[c])})
			}
			wanted = wanted.with(bitOf[c])
		}
		best := widest(known, wanted, cellSet{})
		for best.cells != wanted {
			best = emit(best, widest(known, wanted, best.cells))
		}
		if best.slot >= resultSlots {
			terms = append(terms, term{best.slot, uint32(o.weight)})
		} else {
			p.instructions[best.slot].weight += o.weight
		}
	}
	p.terms = make([][4]term, (len(terms)+3)/4)
	for i, t := range terms {
		p.terms[i/4][i%4] = t
	}
	return p
}

// widest returns the known maximum within wanted that adds the most to covered.
func widest(known []maximum, wanted, covered cellSet) (best maximum) {
	most := 0
	for _, m := range known {
		if m.cells.union(wanted) != wanted {
			continue
		}
		if size := m.cells.union(covered).size(); size > most {
			best, most = m, size
		}
	}
	return best
}

// cellSet has a bit for each cell that a throw can lead to. Without own combinations, six dice have under two hundred.
type cellSet [mostCells / 64]uint64

const mostCells = 256

func (s cellSet) with(bit int) cellSet {
	s[bit/64] |= 1 << (bit % 64)
	return s
}

func (s cellSet) union(t cellSet) cellSet {
	return cellSet{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

func (s cellSet) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}
