package rules

import (
	"cmp"
	"slices"
)

// Read returns the best reading of dice in which every die scores, or a
// refusal that names those that cannot.
func (r Set) Read(dice Dice) (Reading, error) {
	if len(dice) == 0 {
		return nil, ErrNothingKept
	}
	if len(dice) > r.Hand {
		return nil, WrongDiceCount(r.Hand, len(dice))
	}
	if err := dice.Validate(); err != nil {
		return nil, err
	}
	if reading := r.best(dice.count()); reading != nil {
		return reading, nil
	}
	return nil, r.refuseDead(dice, dice, r.deadDice(dice))
}

// leastMixed is the fewest dice in a combination of different faces, other than a table's own.
const leastMixed = 5

// scorer reads the dice of one keep, and any part of them.
type scorer struct {
	*Set
	whole counts // see [Set.wholeSets]
}

// best returns nil where some die cannot score.
func (r Set) best(kept counts) Reading {
	s := scorer{Set: &r}
	if r.WholeSets {
		s.whole = r.wholeSets(kept)
	}
	best := s.best(kept)
	if best == nil && r.NoScore > 0 && kept.size() == r.Hand && !r.anyScores(kept) {
		return Reading{{Combo: NoScore, Count: r.Hand, Points: r.NoScore}}
	}
	return best
}

func (s scorer) best(c counts) Reading {
	best := s.byFace(c)
	if c.size() >= leastMixed {
		best = s.withMixed(c, best)
	}
	if !s.Own.None() {
		best = s.withOwn(c, best)
	}
	if best != nil && s.Unproved(best) {
		return s.preferProof(c, best)
	}
	return best
}

// withMixed returns the best of a reading and those with one of the usual combinations of different faces.
func (s scorer) withMixed(c counts, best Reading) Reading {
	if whole := s.allSix(c); whole.Points > 0 && whole.Points >= best.Points() {
		best = Reading{whole}
	}
	if s.ShortStraights {
		for _, run := range s.Runs() {
			if reading := s.withRun(c, run); reading.Points() > best.Points() {
				best = reading
			}
		}
	}
	if s.FullHouse > 0 {
		if reading := s.withFullHouse(c); reading.Points() > best.Points() {
			best = reading
		}
	}
	return best
}

// anyScores leaves no_score aside. Runs hold a 5, and a full house a triple.
func (r Set) anyScores(c counts) bool {
	return c[1]+c[5] > 0 || slices.Max(c[:]) >= 3 || r.allSix(c).Points > 0 || !r.Own.None() && r.Own.scores(c)
}

// preferProof returns a reading as good as the best that counts a 1 or a 5 on
// its own, if there is one: where three 1s are 300, they are also three 100s.
func (s scorer) preferProof(c counts, best Reading) Reading {
	for _, face := range [...]Face{1, 5} {
		rest := c
		rest[face]--
		if rest[face] < 0 || s.whole[face] > 0 {
			continue
		}
		others, single := s.best(rest), singles(face, 1)
		if others == nil || others.Points()+single.Points < best.Points() {
			continue
		}
		if i := slices.IndexFunc(others, func(p Part) bool { return p.Combo == Singles && p.Face == face }); i >= 0 {
			single = singles(face, 1+others[i].Count)
			others = slices.Delete(others, i, i+1)
		}
		return append(others, single)
	}
	return best
}

// byFace scores each face's dice apart from the others, the richest part first.
func (s scorer) byFace(c counts) Reading {
	for _, face := range [...]Face{2, 3, 4, 6} {
		if c[face] == 1 || c[face] == 2 {
			return nil
		}
	}
	var reading Reading
	for face := Face(1); face <= 6; face++ {
		switch n := c[face]; {
		case n == 0:
		case s.whole[face] > 0:
			points := s.KindPoints(face, s.whole[face])
			if n < s.whole[face] || points == 0 {
				return nil
			}
			reading = append(reading, ofAKind(face, n, points))
		case n < 3: // 1s or 5s, as in most sets
			reading = append(slices.Grow(reading, 2), singles(face, n))
		default:
			parts := s.oneFace(face, n)
			if parts == nil {
				return nil
			}
			reading = append(reading, parts...)
		}
	}
	slices.SortStableFunc(reading, func(a, b Part) int { return cmp.Compare(b.Points, a.Points) })
	return reading
}

func (s scorer) oneFace(face Face, n int) Reading {
	var best Reading
	for size := n; size >= 3; size-- {
		points := s.KindPoints(face, size)
		if points == 0 {
			continue
		}
		reading := Reading{ofAKind(face, size, points)}
		if size < n {
			rest := s.oneFace(face, n-size)
			if rest == nil {
				continue
			}
			reading = append(reading, rest...)
		}
		if reading.Points() > best.Points() {
			best = reading
		}
	}
	if alone := singles(face, n); alone.Points > best.Points() {
		best = Reading{alone}
	}
	return best
}

func singles(face Face, n int) Part {
	return Part{Combo: Singles, Face: face, Count: n, Points: n * singlePoints[face]}
}

func ofAKind(face Face, n, points int) Part {
	return Part{Combo: OfAKind, Face: face, Count: n, Points: points}
}

var singlePoints = [7]int{1: 100, 5: 50}

// KindPoints is the worth of n dice of one face as a single combination, for n
// from 3 to 6. It is 0 where these rules have no such combination.
func (r Set) KindPoints(face Face, n int) int {
	triple := 100 * int(face)
	if face == 1 {
		triple = r.ThreeOnes
	}
	switch own := r.KindWorth(n); {
	case n == 3:
		return triple
	case own.By == FixedSum:
		return own.Amount
	case own.By == TimesTriple:
		return triple * own.Amount
	case own.By == TriplePlus:
		return triple + own.Amount
	case r.Many == ManyDouble:
		return triple << (n - 3)
	case r.Many == ManyAdd:
		return triple * (n - 2)
	case r.Many == ManyFlat:
		return 1000 * (n - 3)
	}
	return 0
}

// CanScoreAlike reports whether n of a kind can be thrown without winning on the spot.
func (r Set) CanScoreAlike(n int) bool { return n < r.Hand || n == r.Hand && !r.SixWins }

// KindWorth is the rule for n of a kind: Four, Five or Six.
func (r Set) KindWorth(n int) KindWorth {
	switch n {
	case 4:
		return r.Four
	case 5:
		return r.Five
	case 6:
		return r.Six
	}
	return KindWorth{}
}

// allSix returns the combination that takes all six dice, worth 0 if there is none.
func (r Set) allSix(c counts) Part {
	switch shape := c.shape(); {
	case shape[1] == 6:
		return Part{Combo: Straight, Count: 6, Points: r.Straight}
	case shape[2] == 3:
		return Part{Combo: ThreePairs, Count: 6, Points: r.ThreePairs}
	case shape[3] == 2:
		return Part{Combo: TwoTriples, Count: 6, Points: r.TwoTriples}
	case shape[4] == 1 && shape[2] == 1 && r.FourAndPair:
		return Part{Combo: FourAndPair, Count: 6, Points: r.ThreePairs}
	}
	return Part{}
}

// shape tells, for each n, how many faces show exactly n times.
func (c counts) shape() (shape [AllDice + 1]int) {
	for _, n := range c[1:] {
		shape[n]++
	}
	return shape
}

// withRun reads c as a short straight and whatever the sixth die adds.
func (s scorer) withRun(c counts, run Part) Reading {
	for face := run.Face; face < run.Face+5; face++ {
		c[face]--
		if c[face] < 0 {
			return nil
		}
	}
	return s.withRest(run, c)
}

// withFullHouse reads c as a full house and whatever the sixth die adds.
func (s scorer) withFullHouse(c counts) (best Reading) {
	for three := Face(1); three <= 6; three++ {
		for two := Face(1); two <= 6 && c[three] >= 3; two++ {
			if two == three || c[two] < 2 {
				continue
			}
			rest := c
			rest[three] -= 3
			rest[two] -= 2
			house := Part{Combo: FullHouse, Face: three, Count: 5, Points: s.FullHouse}
			if reading := s.withRest(house, rest); reading.Points() > best.Points() {
				best = reading
			}
		}
	}
	return best
}

func (s scorer) withRest(part Part, rest counts) Reading {
	others := s.byFace(rest)
	if others == nil && rest.size() > 0 {
		return nil
	}
	return append(Reading{part}, others...)
}
