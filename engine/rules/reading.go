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
	NoScore  // a whole hand in which nothing else scores
	OwnCombo // one of the table's [Own]
)

// Part is one combination within a reading.
type Part struct {
	Combo  Combo
	Face   Face          // of singles or a kind; the lowest of a short straight
	Faces  [AllDice]Face // of an own combination: see [Part.Dice]
	Count  int
	Points int
}

// Dice are those of an own combination, ascending. Any other part has none.
func (p Part) Dice() Dice {
	if p.Combo != OwnCombo {
		return nil
	}
	return slices.Clone(p.Faces[:p.Count])
}

// needs reports whether the part is a set that takes any of some dice.
func (p Part) needs(dice Dice) bool {
	switch p.Combo {
	case Singles:
		return false
	case OfAKind:
		return slices.Contains(dice, p.Face)
	case OwnCombo:
		return slices.ContainsFunc(dice, func(face Face) bool { return slices.Contains(p.Faces[:], face) })
	default:
		return true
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
