package draw

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// effort is how many people's meetings a draw may look up, which takes some 50 ms.
	effort = 20_000_000
	// patience is how many steps a search takes without getting further.
	patience = 3000
)

// planAhead returns this round with as few repeats as it can find. If it has none, as many of the
// rounds to come follow as can be found with none either, so that this one does not spoil them.
func planAhead(r Request, met meetings, random *rand.Rand) []round {
	s := search{met: met, random: random, effort: effort}
	var plan []round
	for number := len(r.Earlier); plan == nil || number < r.Rounds; number++ {
		next := pattern(r, number)
		s.plan, s.resting = append(s.plan, next), append(s.resting, make([]int, r.People))
		s.cost += met.add(next, 1)
		best, cost := s.run()
		if cost == 0 || plan == nil {
			plan = best
		}
		if cost > 0 {
			break
		}
	}
	for _, tables := range s.plan {
		met.add(tables, -1)
	}
	return plan
}

// search is a tabu search: it makes the best exchange of two people in a round, even if that is for the worse.
// They then rest for a few steps, so that it does not go straight back.
type search struct {
	plan    []round
	met     meetings // with the plan counted in
	cost    int
	random  *rand.Rand
	effort  int // left
	step    int
	resting [][]int // until which step, by round and person
}

// move exchanges seat i of one table with seat j of another.
type move struct {
	round       int
	here, there []int
	i, j        int
	change      int
}

func (s *search) run() (best []round, least int) {
	best, least = clone(s.plan), s.cost
	for last := s.step + patience; least > 0 && s.effort > 0 && s.step < last; s.step++ {
		m := s.bestMove(least)
		if m.here == nil {
			continue
		}
		s.met.exchange(m.here, m.i, m.there, m.j)
		s.cost += m.change
		s.resting[m.round][m.here[m.i]] = s.step + 2 + s.random.IntN(3)
		s.resting[m.round][m.there[m.j]] = s.step + 2 + s.random.IntN(3)
		if s.cost < least {
			best, least, last = clone(s.plan), s.cost, s.step+patience
		}
	}
	return best, least
}

// bestMove looks for another seat for each person with a repeat, from a random table on, until some move is a gain.
func (s *search) bestMove(least int) move {
	best, equals := move{change: math.MaxInt}, 0
	count := len(s.plan[0])
	first := s.random.IntN(len(s.plan) * count)
	for n := 0; n < len(s.plan)*count && best.change >= 0; n++ {
		number, at := (first+n)/count%len(s.plan), (first+n)%count
		here, resting := s.plan[number][at], s.resting[number]
		for i, person := range here {
			s.effort -= len(here)
			if s.met.with(person, here) < len(here) {
				continue
			}
			s.effort -= 2 * len(here) * len(s.met)
			for other, there := range s.plan[number] {
				for j := 0; j < len(there) && other != at; j++ {
					change := s.met.change(here, i, there, j)
					if change > best.change || max(resting[person], resting[there[j]]) > s.step && s.cost+change >= least {
						continue
					}
					if change < best.change {
						equals = 0
					}
					if equals++; s.random.IntN(equals) == 0 {
						best = move{number, here, there, i, j, change}
					}
				}
			}
		}
	}
	return best
}

func clone(plan []round) []round {
	copied := make([]round, len(plan))
	for i, tables := range plan {
		copied[i] = make(round, len(tables))
		for j, table := range tables {
			copied[i][j] = slices.Clone(table)
		}
	}
	return copied
}
