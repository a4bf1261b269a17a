package rules

import (
	"cmp"
	"iter"
	"slices"
)

// points is the most that these dice, all of them, make as one own combination; 0 if they are none.
func (o Own) points(c counts) (points int) {
	if o.None() {
		return 0
	}
	list, size := o.list.Value(), c.size()
	for i := range list.n {
		if own := &list.all[i]; own.Pattern.size == size && own.Pattern.matches(c) {
			points = max(points, own.Points)
		}
	}
	return points
}

// among yields each choice of the dice that is an own combination, with its points.
func (o Own) among(c counts) iter.Seq2[counts, int] {
	return func(yield func(counts, int) bool) {
		for some := range c.choices() {
			if points := o.points(some); points > 0 && !yield(some, points) {
				return
			}
		}
	}
}

func (o Own) scores(c counts) bool {
	for range o.among(c) {
		return true
	}
	return false
}

// withOwn returns the best of a reading and those that have an own combination in them. Of equals it is the first.
func (s scorer) withOwn(c counts, best Reading) Reading {
	for some, points := range s.Own.among(c) {
		if s.splits(some) {
			continue
		}
		rest := c.minus(some)
		others := s.best(rest)
		if others == nil && rest.size() > 0 || points+others.Points() <= best.Points() {
			continue
		}
		best = append(Reading{ownPart(some.dice(), points)}, others...)
	}
	return best
}

func ownPart(dice Dice, points int) Part {
	part := Part{Combo: OwnCombo, Count: len(dice), Points: points}
	copy(part.Faces[:], dice)
	return part
}

// Example is dice that show one of r's own combinations: if possible some for which it
// is what counts, and with as few as possible that score by themselves.
func (r Set) Example(own Combination) Dice {
	all := own.Pattern.instances()
	slices.SortStableFunc(all, plainestFirst)
	counts := func(dice Dice) bool { return r.Outcome(dice) == Scores && r.best(dice.count()).Points() == own.Points }
	return all[max(slices.IndexFunc(all, counts), 0)]
}

func plainestFirst(a, b Dice) int {
	x, y := a.count(), b.count()
	return cmp.Compare(x[1]+x[5], y[1]+y[5])
}

// nearestOwn is the own combination that would take all the dead dice, and that a throw is fewest
// dice short of. It is none unless the throw has half of one.
func (r Set) nearestOwn(throw, dead Dice) (nearest Part, found bool) {
	fewest, thrown := AllDice, throw.count()
	for _, own := range r.Own.All() {
		all := own.Pattern.instances()
		slices.SortStableFunc(all, plainestFirst)
		for _, dice := range all {
			short := dice.count().minus(thrown).size()
			if _, takes := dice.Find(dead); takes && 0 < short && short < fewest && 2*short <= len(dice) {
				nearest, found, fewest = ownPart(dice, own.Points), true, short
			}
		}
	}
	return nearest, found
}
