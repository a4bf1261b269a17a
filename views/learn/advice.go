package learn

import (
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Blunder is what the coach says after one.
func Blunder(w *words.Catalogue, d review.Decision) string {
	best, made := apart(w, d)
	switch {
	case d.InPoints():
		return w.AdviceYouBlunderedAlone(parts.Spoken(d.Throw), Describe(w, d.Hand, d.Throw, d.Best.Choice), int(math.Round(d.Loss)))
	case !d.OnOffer():
		return w.AdviceYouBlundered(Advice(w, d), parts.Spoken(d.Throw))
	case d.Made.Take:
		return w.AdviceYouTookOver(best, made)
	}
	return w.AdviceYouStartedAfresh(best, made, d.Offer.Points)
}

// Hint is what the coach says when asked.
func Hint(w *words.Catalogue, scale review.Scale, turn engine.Turn, best solver.Option) string {
	move := Describe(w, turn.Hand, turn.Pending(), best.Choice)
	switch {
	case scale.InPoints():
		return w.AdviceHintInPoints(move, int(math.Round(best.Worth)))
	case scale.Estimated:
		return w.AdviceHintRoughly(figure(w, scale, best.Worth), move)
	}
	return w.AdviceHint(figure(w, scale, best.Worth), move)
}

// Advice names the best answer and its worth against that of the one made.
func Advice(w *words.Catalogue, d review.Decision) string {
	move := Describe(w, d.Hand, d.Throw, d.Best.Choice)
	if d.Grade == review.Best {
		return w.AdviceBest(Worth(w, d.Scale, d.Best.Worth), move)
	}
	best, made := apart(w, d)
	return parts.Pick(d.InPoints(), w.AdviceBetterInPoints(best, made, move), w.AdviceBetter(best, made, move))
}

// apart writes the worths of the best answer and of the one made. Exact ones have as many decimals as tell them apart.
func apart(w *words.Catalogue, d review.Decision) (best, made string) {
	const mostDecimals = 5 // enough to show the least loss that is graded
	if d.Estimated {
		return Worth(w, d.Scale, d.Best.Worth), figure(w, d.Scale, d.Made.Worth)
	}
	write, decimals := w.ExactPercent, 1
	if d.InPoints() {
		write, decimals = w.Decimal, 0
	}
	for decimals < mostDecimals && write(d.Best.Worth, decimals) == write(d.Made.Worth, decimals) {
		decimals++
	}
	return write(d.Best.Worth, decimals), write(d.Made.Worth, decimals)
}

// Describe says a legal choice: "Keep only the 1 and roll five". Hand is [rules.Set.Hand].
func Describe(w *words.Catalogue, hand int, throw rules.Dice, c engine.Choice) string {
	kept, err := throw.At(c.Keep)
	if err != nil || len(kept) == 0 { // an answer to an offer
		return parts.Pick(c.Take, w.AdviceTakeOver(), w.OfferStartAfresh())
	}
	names, only := nameDice(w, throw, kept), leavesPoints(throw, kept)
	dice, several := w.And(names), len(names) > 1
	everything := len(kept) == len(throw) && len(kept) > 2
	if c.Bank {
		switch {
		case everything:
			return w.AdviceKeepEverythingAndBank()
		case only && several:
			return w.AdviceKeepOnlySeveralAndBank(dice)
		case only:
			return w.AdviceKeepOnlyAndBank(dice)
		case several:
			return w.AdviceKeepSeveralAndBank(dice)
		}
		return w.AdviceKeepAndBank(dice)
	}
	switch rest := diceInWords(w, engine.Turn{Throw: throw, Kept: kept, Hand: hand}.DiceLeft()); {
	case everything:
		return w.AdviceKeepEverythingAndRoll(rest)
	case only && several:
		return w.AdviceKeepOnlySeveralAndRoll(dice, rest)
	case only:
		return w.AdviceKeepOnlyAndRoll(dice, rest)
	case several:
		return w.AdviceKeepSeveralAndRoll(dice, rest)
	default:
		return w.AdviceKeepAndRoll(dice, rest)
	}
}

func diceInWords(w *words.Catalogue, n int) string {
	if n == rules.AllDice {
		return w.AdviceAllSix()
	}
	return w.NumberWord(n)
}

func showing(dice rules.Dice, face rules.Face) int {
	return len(dice) - len(slices.DeleteFunc(slices.Clone(dice), func(f rules.Face) bool { return f == face }))
}

// leavesPoints reports whether dice are left that score under any rules.
func leavesPoints(throw, kept rules.Dice) bool {
	return slices.ContainsFunc(throw, func(face rules.Face) bool {
		left := slices.Repeat(rules.Dice{face}, showing(throw, face)-showing(kept, face))
		return rules.Standard().Outcome(left) == rules.Scores
	})
}

// nameDice names the kept dice by face, the most numerous first.
func nameDice(w *words.Catalogue, throw, kept rules.Dice) (names []string) {
	const shortStraight = 5
	faces := slices.Compact(slices.Sorted(slices.Values(kept)))
	if len(faces) == shortStraight && faces[shortStraight-1]-faces[0] < shortStraight {
		return []string{w.Set(rules.Part{Combo: rules.ShortStraight, Face: faces[0]})}
	}
	slices.SortStableFunc(faces, func(a, b rules.Face) int { return showing(kept, b) - showing(kept, a) })
	for _, face := range faces {
		switch n := showing(kept, face); {
		case n > 1:
			names = append(names, w.AdviceSeveralOf(int(face), diceInWords(w, n)))
		case showing(throw, face) > 1:
			names = append(names, w.AdviceOneOf(int(face)))
		default:
			names = append(names, w.TheDice(rules.Dice{face}))
		}
	}
	return names
}
