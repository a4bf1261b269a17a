package learn

import (
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// KeyRules says how a game ends, and what a bank needs: what a table that keeps its score on paper must not forget.
func KeyRules(w *words.Catalogue, r rules.Set) []string {
	return append(ending(w, r)[:1], banking(w, r)...)
}

func banking(w *words.Catalogue, r rules.Set) (sentences []string) {
	switch {
	case r.HasOpening() && r.StayOpen:
		sentences = append(sentences, w.RulebookOpeningOnce(r.Opening))
	case r.HasOpening():
		sentences = append(sentences, w.RulebookOpening(r.Opening))
	}
	if r.Minimum > 0 {
		sentences = append(sentences, w.RulebookMinimum(r.Minimum))
	}
	return sentences
}
