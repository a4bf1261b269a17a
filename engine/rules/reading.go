package rules

import (
	"slices"
)

// Combo is a way in which dice score together.
type Combo int

// Every way to score.
const (
	Singles Combo = iota // 1s or 5s, each for itself
	OfAKind
	Straight
	ShortStraight
	ThreePairs
	FourAndPair
	TwoTriples
	FullHouse
	NoScore // a whole hand in which nothing else scores
)

// Part is one combination within a reading.
type Part struct {
	Combo  Combo
	Face   Face // of singles or a kind; the lowest of a short straight
	Count  int
	Points int
}

// Reading is a selection split into combinations.
type Reading []Part

// Points is what the reading is worth.
func (r Reading) Points() int {
	sum := 0
	for _, p := range r {
		sum += p.Points
	}
	return sum
}

func (r Reading) hasSingle() bool {
	return slices.ContainsFunc(r, func(p Part) bool { return p.Combo == Singles })
}
