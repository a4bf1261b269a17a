package rules

import "slices"

// Quirk is a kind of [Oddity].
type Quirk int

// The quirks, the gravest first.
const (
	AlwaysHot   Quirk = iota + 1 // every throw of the whole hand can be kept whole, so no turn need end
	NeverCounts                  // an own combination is worth less than its dice make anyway
	WorthLess                    // a keep is worth less than a part of it
)

// Oddity is something in a table's scoring that its players may not have meant.
type Oddity struct {
	Quirk  Quirk
	Dice   Dice // that show it
	Points int  // what the table gives them
	Part   Dice // of those dice, under WorthLess
	Richer int  // what that part makes, or what the dice make anyway
}

// Oddity returns the one that is most worth pointing out, and whether there is one.
func (r Set) Oddity() (Oddity, bool) {
	if r.Preset() != "" {
		return Oddity{}, false
	}
	if r.alwaysHot() {
		return Oddity{Quirk: AlwaysHot}, true
	}
	for _, own := range r.Own.All() {
		if odd, found := r.neverCounts(own); found {
			return odd, true
		}
	}
	return r.worthLess()
}

func (r Set) alwaysHot() bool {
	for throw := range Throws(r.Hand) {
		if r.Outcome(throw) == Bust || r.best(throw.count()) == nil {
			return false
		}
	}
	return true
}

// neverCounts shows the dice for which the combination comes nearest to counting.
func (r Set) neverCounts(own Combination) (Oddity, bool) {
	var odd Oddity
	for _, dice := range own.Pattern.instances() {
		if r.Outcome(dice) != Scores {
			continue
		}
		switch points := r.best(dice.count()).Points(); {
		case points == own.Points:
			return Oddity{}, false
		case odd.Dice == nil || points < odd.Richer:
			odd = Oddity{Quirk: NeverCounts, Dice: dice, Points: own.Points, Richer: points}
		}
	}
	return odd, odd.Dice != nil
}

// worthLess finds the fewest dice that are worth less than a part of them, and of those the ones that lose most.
// It passes over a set that is broken up to take in other dice, since no value is at fault and nobody need keep that.
func (r Set) worthLess() (odd Oddity, found bool) {
	worth := map[counts]int{}
	for n := 1; n <= r.Hand && !found; n++ {
		for _, dice := range r.keepable(n) {
			kept := dice.count()
			reading := r.best(kept)
			points := reading.Points()
			worth[kept] = points
			if len(reading) > 1 && slices.Max(kept[:]) < n && !r.KeepAll {
				continue
			}
			for part := range kept.choices() {
				if worth[part]-points > odd.Richer-odd.Points {
					odd, found = Oddity{WorthLess, dice, points, part.dice(), worth[part]}, true
				}
			}
		}
	}
	return odd, found
}

// keepable lists the throws of n dice that can be kept whole. Dice that win or wipe are never kept.
func (r Set) keepable(n int) (all []Dice) {
	for dice := range Throws(n) {
		all = append(all, dice)
	}
	return slices.DeleteFunc(all, func(dice Dice) bool { return r.Outcome(dice) != Scores || r.best(dice.count()) == nil })
}
