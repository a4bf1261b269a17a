package learn

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views/internal/words"
)

func TestEnglishWordsEveryChoiceAsTheFirstReleaseDid(t *testing.T) {
	english := words.From(t.Context())
	for _, rules := range []string{"boxed", "tavern"} {
		rules, _ := engine.ParseRules(rules)
		for n := range 3000 {
			throw := engine.Seed{}.Throw(engine.Address{Turn: n}, 1+n%engine.AllDice)
			for _, s := range rules.Selections(throw) {
				for _, choice := range []engine.Choice{{Keep: s.Keep}, {Keep: s.Keep, Bank: true}} {
					if got, want := Describe(english, 0, throw, choice), review.Describe(throw, choice); got != want {
						t.Fatalf("%v, %v: got %q, want %q", throw, choice, got, want)
					}
				}
			}
		}
	}
}
