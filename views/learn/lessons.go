package learn

import (
	"slices"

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
		{w.RulesStepRoll(hand), w.RulesLessonRoll(), "312563"[:r.Hand], scoringIn(r, "312563"[:r.Hand])},
		{
			parts.Pick(r.KeepAll, w.RulesStepKeepAll(), w.RulesStepKeep()),
			parts.Pick(r.KeepAll, w.RulesLessonKeepAll(worth(r, "15")), w.RulesLessonKeep(worth(r, "15"))), "15", "15",
		},
		{w.RulesStepBank(), parts.Pick(r.Prove, w.RulesLessonProve(worth(r, "444")), w.RulesLessonBank(worth(r, "444"))), "4442"[:rest], "444"},
		{w.RulesStepBust(), bust, aBust(r, "2346"[:rest]), ""},
		{w.RulesStepHotDice(hand), w.RulesLessonHotDice(hand), "154441"[:r.Hand], "154441"[:r.Hand]},
	}
}

// scoringIn is the dice of a throw that can be kept.
func scoringIn(r rules.Set, faces string) (scoring string) {
	selections := r.Selections(parts.MustDice(faces))
	for i, face := range faces {
		if slices.ContainsFunc(selections, func(s rules.Selection) bool { return slices.Contains(s.Keep, i) }) {
			scoring += string(face)
		}
	}
	return scoring
}

// aBust has fewer dice than the usual one if own combinations leave none of so many. A lone 2 always busts.
func aBust(r rules.Set, usual string) string {
	if faces, possible := nothingAtAll(r, usual); possible {
		return faces
	}
	return aBust(r, usual[:len(usual)-1])
}
