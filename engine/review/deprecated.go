package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tenthousand/engine"
)

var numberWords = [...]string{1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "all six"}

// Advice names the best answer and its chance, against that of the one made:
// "Keep only the 1 and roll five: 54.1% against 51.8%".
//
// Deprecated: this is English alone. Pages word a decision from their catalogue.
func (d Decision) Advice() string {
	const mostDecimals = 5 // enough to show the least loss that is graded
	percent := func(chance float64, decimals int) string { return fmt.Sprintf("%.*f%%", decimals, 100*chance) }
	move := Describe(d.Throw, d.Best.Choice)
	if d.Grade == Best {
		return move + ": " + percent(d.Best.Chance, 1)
	}
	decimals := 1
	for decimals < mostDecimals && percent(d.Best.Chance, decimals) == percent(d.Made.Chance, decimals) {
		decimals++
	}
	return move + ": " + percent(d.Best.Chance, decimals) + " against " + percent(d.Made.Chance, decimals)
}

// Describe says a legal choice in a player's words: "Keep only the 1 and roll five".
//
// Deprecated: this is English alone. Pages word a choice from their catalogue.
func Describe(throw engine.Dice, c engine.Choice) string {
	kept, err := throw.At(c.Keep)
	if err != nil || len(kept) == 0 {
		return "Roll"
	}
	then := "bank"
	if !c.Bank {
		then = "roll " + numberWords[engine.Turn{Throw: throw, Kept: kept}.DiceLeft()]
	}
	if len(kept) == len(throw) && len(kept) > 2 {
		return "Keep everything and " + then
	}
	verb := "Keep "
	if leavesPoints(throw, kept) {
		verb = "Keep only "
	}
	names := nameDice(throw, kept)
	last := len(names) - 1
	if last == 0 {
		return verb + names[0] + " and " + then
	}
	return verb + strings.Join(names[:last], ", ") + " and " + names[last] + ", and " + then
}

// leavesPoints reports whether dice are left that score under any rules.
func leavesPoints(throw, kept engine.Dice) bool {
	return slices.ContainsFunc(throw, func(face engine.Face) bool {
		left := showing(throw, face) - showing(kept, face)
		return left >= 3 || left > 0 && (face == 1 || face == 5)
	})
}

// nameDice names the kept dice by face, the most numerous first.
func nameDice(throw, kept engine.Dice) []string {
	const shortStraight = 5
	faces := slices.Compact(slices.Sorted(slices.Values(kept)))
	if len(faces) == shortStraight {
		return []string{fmt.Sprintf("%d to %d", faces[0], faces[shortStraight-1])}
	}
	slices.SortStableFunc(faces, func(a, b engine.Face) int { return cmp.Compare(showing(kept, b), showing(kept, a)) })
	names := make([]string, len(faces))
	for i, face := range faces {
		switch n := showing(kept, face); {
		case n > 1:
			names[i] = fmt.Sprintf("%s %ds", numberWords[n], face)
		case showing(throw, face) > 1:
			names[i] = fmt.Sprintf("one %d", face)
		default:
			names[i] = fmt.Sprintf("the %d", face)
		}
	}
	return names
}

func showing(dice engine.Dice, face engine.Face) (n int) {
	for _, f := range dice {
		if f == face {
			n++
		}
	}
	return n
}
