package rules

import (
	"slices"

	"tenthousand/engine/refusal"
)

// ReadKeep is [Set.Read] for the dice at some positions of a throw. Knowing
// the throw, its refusal can say what would count.
func (r Set) ReadKeep(throw Dice, positions []int) (Reading, error) {
	kept, err := throw.At(positions)
	if err != nil {
		return nil, err
	}
	reading, err := r.Read(kept)
	if why, _ := refusal.Of(err); why.Faces != "" {
		return nil, r.explainKeep(throw, kept)
	}
	if err == nil && r.KeepAll {
		if most := len(r.Selections(throw)[0].Keep); len(kept) < most {
			return nil, refusal.Error{Code: ErrKeepAll.Code, Count: most}
		}
	}
	return reading, err
}

func (r Set) explainKeep(throw, kept Dice) error {
	dead := r.deadDice(kept)
	var most counts    // of each face, in any legal selection
	var fuller Reading // the smallest legal selection that holds all the kept dice
	missing := AllDice
	for _, s := range r.scoring(throw) {
		dice, _ := throw.At(s.Keep)
		for face, n := range dice.count() {
			most[face] = max(most[face], n)
		}
		if _, holds := dice.Find(kept); holds && len(dice)-len(kept) < missing {
			fuller, missing = s.Reading, len(dice)-len(kept)
		}
	}
	if never := slices.DeleteFunc(slices.Clone(dead), func(face Face) bool { return most[face] > 0 }); len(never) > 0 {
		return r.refuseDead(throw, kept, never)
	}
	if fuller != nil {
		sets := slices.DeleteFunc(fuller, func(p Part) bool { return !p.needs(dead) })
		why := refusal.Error{Code: "dice_of_a_set", Faces: dead.String(), Parts: named(sets), Count: missing}
		if len(dead) == 1 {
			why.Code = "die_of_a_set"
		}
		return why
	}
	for _, face := range dead {
		if kept.count()[face] > most[face] {
			return refusal.Error{Code: ErrSpareDice.Code, Faces: Dice{face}.String(), Count: most[face]}
		}
	}
	// The dice can each score, but not all at once, such as a full house and a fourth of its triple.
	var spare []Part
	for face, n := range dead.count() {
		if n > 0 {
			spare = append(spare, Part{Face: Face(face), Count: n})
		}
	}
	return refusal.Error{Code: ErrLeftOver.Code, Parts: named(spare)}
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

func (r Set) refuseDead(throw, kept, dead Dice) error {
	if own, near := r.nearestOwn(throw, dead); near {
		return refusal.Error{Code: "short_of_a_combination", Faces: dead.String(), Count: len(dead), Parts: named([]Part{own})}
	}
	shape := kept.count().shape()
	if r.ThreePairs > 0 && shape[4] == 1 && shape[2] == 1 && len(r.deadDice(kept)) > 1 {
		return refusal.Error{Code: "not_three_pairs", Faces: dead.String()}
	}
	return DeadDice(dead)
}
