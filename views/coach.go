package views

import (
	"tenthousand/engine"
	"tenthousand/engine/review"
)

// Blunder is what the coach says after one.
func Blunder(d review.Decision) string {
	return "A blunder on " + spoken(d.Throw) + ". " + d.Advice() + "."
}

// Hint is what the coach says when asked.
func Hint(throw engine.Dice, best engine.Choice, chance float64) Advice {
	return Advice{Text: review.Describe(throw, best) + ": you would win " + finePercent(chance) + " of the time.", Keep: best.Keep}
}

// HintPending is what the coach says while the odds are being worked out.
func HintPending(s Solving) Advice { return Advice{Text: s.words() + " Ask again in a moment."} }
