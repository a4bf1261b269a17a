package engine

import (
	"slices"
	"strconv"
	"strings"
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

// Name says the part in a player's words, as in "three 4s".
func (p Part) Name() string {
	face := strconv.Itoa(int(p.Face))
	switch p.Combo {
	case Straight:
		return "a straight"
	case ShortStraight:
		return face + " to " + strconv.Itoa(int(p.Face)+4)
	case ThreePairs:
		return "three pairs"
	case FourAndPair:
		return "four and a pair"
	case TwoTriples:
		return "two triples"
	case FullHouse:
		return "a full house"
	case NoScore:
		return "nothing at all"
	default:
		if p.Count == 1 {
			return "a " + face
		}
		return countWords[p.Count] + " " + face + "s"
	}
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

// String says the reading in a player's words, as in "three 4s 400 + a 5 50".
func (r Reading) String() string {
	words := make([]string, len(r))
	for i, p := range r {
		words[i] = p.Name() + " " + Thousands(p.Points)
	}
	return strings.Join(words, " + ")
}
