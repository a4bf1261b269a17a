package rules

import (
	"cmp"
	"slices"

	"tenthousand/engine/refusal"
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
	return nil, r.refuseDead(dice, r.deadDice(dice))
}

// leastMixed is the fewest dice in a combination of different faces.
const leastMixed = 5

// best returns nil where some die cannot score.
func (r Set) best(c counts) Reading {
	best := r.byFace(c)
	if best == nil && c.size() < leastMixed {
		return nil
	}
	if whole := r.allSix(c); whole.Points > 0 && whole.Points >= best.Points() {
		best = Reading{whole}
	}
	if r.ShortStraights {
		for _, run := range r.Runs() {
			if reading := r.withRun(c, run); reading.Points() > best.Points() {
				best = reading
			}
		}
	}
	if r.FullHouse > 0 {
		if reading := r.withFullHouse(c); reading.Points() > best.Points() {
			best = reading
		}
	}
	switch {
	case best == nil && r.NoScore > 0 && c.size() == r.Hand && !r.anyScores(c):
		return Reading{{Combo: NoScore, Count: r.Hand, Points: r.NoScore}}
	case best != nil && r.Unproved(best):
		return r.preferProof(c, best)
	}
	return best
}

// anyScores leaves no_score aside. Runs hold a 5, and a full house a triple.
func (r Set) anyScores(c counts) bool {
	return c[1]+c[5] > 0 || slices.Max(c[:]) >= 3 || r.allSix(c).Points > 0
}

// preferProof returns a reading as good as the best that counts a 1 or a 5 on
// its own, if there is one: where three 1s are 300, they are also three 100s.
func (r Set) preferProof(c counts, best Reading) Reading {
	for _, face := range [...]Face{1, 5} {
		rest := c
		rest[face]--
		if rest[face] < 0 {
			continue
		}
		others, single := r.best(rest), Part{Singles, face, 1, singlePoints[face]}
		if others == nil || others.Points()+single.Points < best.Points() {
			continue
		}
		if i := slices.IndexFunc(others, func(p Part) bool { return p.Combo == Singles && p.Face == face }); i >= 0 {
			single.Count, single.Points = single.Count+others[i].Count, single.Points+others[i].Points
			others = slices.Delete(others, i, i+1)
		}
		return append(others, single)
	}
	return best
}

// byFace scores each face's dice apart from the others, the richest part first.
func (r Set) byFace(c counts) Reading {
	for _, face := range [...]Face{2, 3, 4, 6} {
		if c[face] == 1 || c[face] == 2 {
			return nil
		}
	}
	var reading Reading
	for face := Face(1); face <= 6; face++ {
		if c[face] == 0 {
			continue
		}
		if n := c[face]; n < 3 { // 1s or 5s, as in most sets
			reading = append(slices.Grow(reading, 2), Part{Singles, face, n, n * singlePoints[face]})
			continue
		}
		parts := r.oneFace(face, c[face])
		if parts == nil {
			return nil
		}
		reading = append(reading, parts...)
	}
	slices.SortStableFunc(reading, func(a, b Part) int { return cmp.Compare(b.Points, a.Points) })
	return reading
}

func (r Set) oneFace(face Face, n int) Reading {
	var best Reading
	for size := n; size >= 3; size-- {
		points := r.KindPoints(face, size)
		if points == 0 {
			continue
		}
		reading := Reading{{OfAKind, face, size, points}}
		if size < n {
			rest := r.oneFace(face, n-size)
			if rest == nil {
				continue
			}
			reading = append(reading, rest...)
		}
		if reading.Points() > best.Points() {
			best = reading
		}
	}
	if points := n * singlePoints[face]; points > best.Points() {
		best = Reading{{Singles, face, n, points}}
	}
	return best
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
func (r Set) withRun(c counts, run Part) Reading {
	for face := run.Face; face < run.Face+5; face++ {
		c[face]--
		if c[face] < 0 {
			return nil
		}
	}
	return r.withRest(run, c)
}

// withFullHouse reads c as a full house and whatever the sixth die adds.
func (r Set) withFullHouse(c counts) (best Reading) {
	for three := Face(1); three <= 6; three++ {
		for two := Face(1); two <= 6 && c[three] >= 3; two++ {
			if two == three || c[two] < 2 {
				continue
			}
			rest := c
			rest[three] -= 3
			rest[two] -= 2
			if reading := r.withRest(Part{FullHouse, three, 5, r.FullHouse}, rest); reading.Points() > best.Points() {
				best = reading
			}
		}
	}
	return best
}

func (r Set) withRest(part Part, rest counts) Reading {
	others := r.byFace(rest)
	if others == nil && rest.size() > 0 {
		return nil
	}
	return append(Reading{part}, others...)
}

// deadDice names the dice left over by the largest selection that does score.
func (r Set) deadDice(dice Dice) (dead Dice) {
	var largest []int
	for _, s := range r.scoring(dice) {
		if len(s.Keep) > len(largest) {
			largest = s.Keep
		}
	}
	for i, face := range dice {
		if !slices.Contains(largest, i) {
			dead = append(dead, face)
		}
	}
	return dead
}

func (r Set) refuseDead(kept, dead Dice) error {
	shape := kept.count().shape()
	if r.ThreePairs > 0 && shape[4] == 1 && shape[2] == 1 && len(r.deadDice(kept)) > 1 {
		return refusal.Error{Code: "not_three_pairs", Faces: dead.String()}
	}
	return DeadDice(dead)
}
