package rules

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"tenthousand/engine/refusal"
)

// AllDice is the most dice that a game has.
const AllDice = 6

// Face is what a die shows, 1 to 6.
type Face int8

// Dice are faces in the order thrown.
type Dice []Face

// String writes the faces with nothing between them, as in "112335".
func (d Dice) String() string {
	digits := make([]byte, len(d))
	for i, face := range d {
		digits[i] = '0' + byte(face)
	}
	return string(digits)
}

// ParseDice reads faces as people type them: 112335, or with spaces, commas
// or dashes between.
func ParseDice(text string) (Dice, error) {
	var dice Dice
	for _, r := range text {
		switch {
		case '1' <= r && r <= '6':
			dice = append(dice, Face(r-'0'))
		case '１' <= r && r <= '６': // as East Asian keyboards type them
			dice = append(dice, Face(r-'０'))
		case unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || strings.ContainsRune(",.;/，、", r):
		default:
			return nil, refusal.Error{Code: "not_a_face", Typed: string(r)}
		}
	}
	return dice, nil
}

// At returns the dice at these positions, in the order thrown.
func (d Dice) At(positions []int) (Dice, error) {
	if !slices.IsSorted(positions) {
		positions = slices.Sorted(slices.Values(positions))
	}
	var picked Dice
	previous := -1
	for _, p := range positions {
		if p < 0 || p >= len(d) {
			return nil, refusal.Error{Code: "no_such_die", Count: p, Most: len(d) - 1}
		}
		if p == previous {
			return nil, refusal.Error{Code: "kept_twice", Count: p}
		}
		picked, previous = append(picked, d[p]), p
	}
	return picked, nil
}

// Find returns the first positions in d that show these faces, and whether all were there.
func (d Dice) Find(faces Dice) ([]int, bool) {
	if faces.Validate() != nil {
		return nil, false
	}
	wanted := faces.count()
	var positions []int
	for i, face := range d {
		if wanted[face] > 0 {
			wanted[face]--
			positions = append(positions, i)
		}
	}
	return positions, len(positions) == len(faces)
}

// FindKept is [Dice.Find] for dice as they are recorded, in the order thrown: 5 1 from 1 5 1 is the last two.
func (d Dice) FindKept(kept Dice) ([]int, bool) {
	var positions []int
	next := 0
	for _, face := range kept {
		i := slices.Index(d[next:], face)
		if i < 0 {
			return d.Find(kept)
		}
		positions, next = append(positions, next+i), next+i+1
	}
	return positions, true
}

// Validate refuses a face that no die has.
func (d Dice) Validate() error {
	for _, face := range d {
		if face < 1 || face > 6 {
			return refusal.Error{Code: "not_a_face", Typed: fmt.Sprint(face)}
		}
	}
	return nil
}

// counts holds how many dice show each face; index 0 is unused.
type counts [7]int

func (d Dice) count() (c counts) {
	for _, face := range d {
		c[face]++
	}
	return c
}

func (c counts) size() (n int) {
	for _, alike := range c {
		n += alike
	}
	return n
}

// dice are in ascending order.
func (c counts) dice() (dice Dice) {
	for face, n := range c {
		dice = append(dice, slices.Repeat(Dice{Face(face)}, n)...)
	}
	return dice
}

// minus is the dice of c that are not among the others.
func (c counts) minus(others counts) counts {
	for face, n := range others {
		c[face] = max(c[face]-n, 0)
	}
	return c
}

// choices yields every distinct way to take one or more of the dice.
func (c counts) choices() iter.Seq[counts] {
	return func(yield func(counts) bool) {
		var some counts
		for face := 1; face <= 6; face++ { // as an odometer counts
			if some[face] == c[face] {
				some[face] = 0
				continue
			}
			some[face]++
			if !yield(some) {
				return
			}
			face = 0
		}
	}
}

// Throws yields every distinct throw of n dice, faces ascending, with its probability.
func Throws(n int) iter.Seq2[Dice, float64] {
	return func(yield func(Dice, float64) bool) {
		var extend func(dice Dice, from Face, run int, chance float64) bool
		extend = func(dice Dice, from Face, run int, chance float64) bool {
			if len(dice) == n {
				return yield(slices.Clone(dice), chance)
			}
			for face := from; face <= 6; face++ {
				// Each die multiplies the orderings by its place, over the length of its run.
				if !extend(append(dice, face), face, run+1, chance*float64(len(dice)+1)/float64(6*(run+1))) {
					return false
				}
				run = 0
			}
			return true
		}
		extend(make(Dice, 0, n), 1, 0, 1)
	}
}
