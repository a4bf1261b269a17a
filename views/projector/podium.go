package projector

import (
	"slices"

	"tenthousand/app/tournament"
)

// steps is a podium: a step for each rank, on which all who share it stand.
type steps struct {
	ranks [][]tournament.Standing
	size  string // of the names
}

// stepsFor chooses the largest names that there is room for. There is none if too many are level.
func (s Show) stepsFor(best []tournament.Standing) (_ steps, fit bool) {
	const width, height = 28.0, 23.0 // above the highest step, in the units of a board
	const face, line = 1.9, 1.15     // ems
	var p steps
	for i, st := range best {
		if i == 0 || st.Rank != best[i-1].Rank {
			p.ranks = append(p.ranks, nil)
		}
		p.ranks[len(p.ranks)-1] = append(p.ranks[len(p.ranks)-1], st)
	}
	sizes := []struct {
		class string
		em    float64
	}{{"large", 5}, {"medium", 3.5}, {"small", 2.45}}
	for i, size := range sizes {
		overflows := func(level []tournament.Standing) bool {
			var ems float64
			for _, st := range level {
				name := measure(s.Name(st.Entrant)).wrap(width / size.em)
				if name.broken && i < len(sizes)-1 {
					return true
				}
				ems += face + line*float64(name.lines)
			}
			return ems*size.em > height
		}
		if p.size = size.class; !slices.ContainsFunc(p.ranks, overflows) {
			return p, true
		}
	}
	return steps{}, false
}
