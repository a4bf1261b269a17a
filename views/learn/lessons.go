package learn

import (
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// lesson is one step of a turn, with a throw that shows it.
type lesson struct{ title, text, throw, scoring string }

// lessons follow one turn, and say nothing that the rules make untrue.
func lessons(w *words.Catalogue, r rules.Set) []lesson {
	hand := w.NumberWord(r.Hand)
	rest := r.Hand - len("15")
	bust := w.RulesLessonBust()
	if r.ThreeBusts != 0 || r.TwosWipe {
		bust = w.RulesLessonBustAndWorse()
	}
	return []lesson{
		{w.RulesStepRoll(hand), w.RulesLessonRoll(), "312563"[:r.Hand], "15"},
		{
			parts.Pick(r.KeepAll, w.RulesStepKeepAll(), w.RulesStepKeep()),
			parts.Pick(r.KeepAll, w.RulesLessonKeepAll(worth(r, "15")), w.RulesLessonKeep(worth(r, "15"))), "15", "15",
		},
		{w.RulesStepBank(), parts.Pick(r.Prove, w.RulesLessonProve(worth(r, "444")), w.RulesLessonBank(worth(r, "444"))), "4442"[:rest], "444"},
		{w.RulesStepBust(), bust, "2346"[:rest], ""},
		{w.RulesStepHotDice(hand), w.RulesLessonHotDice(hand), "154441"[:r.Hand], "154441"[:r.Hand]},
	}
}
