package setup

import (
	"cmp"
	"strings"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	setupview "tenthousand/views/setup"
)

// readCombinations does what the editor of own combinations asks, and gives the rule's row the result.
// Removing and adding both name a pattern, so a second tap or a reload changes nothing more.
func (t *newTable) readCombinations(f site.Form, row *setupview.RuleField, ruleSet rules.Set) rules.Set {
	t.Draft = setupview.Draft{
		Dice: strings.TrimSpace(f.Text("combination_dice")), Points: setupview.UsualPoints,
		AnyFaces: f.Get("combination_faces") == "any", Asked: f.Has("combination_add") || f.Has("combination_remove"),
	}
	if f.Has("combination_points") {
		t.Draft.Points = f.Text("combination_points")
	}
	if row.Problem != "" {
		return ruleSet
	}
	for _, text := range f.All("combination_remove") {
		if pattern, err := rules.ParsePattern(text); err == nil {
			ruleSet.Own = ruleSet.Own.Without(pattern)
		}
	}
	// Whoever sends the form off with a combination in the editor means to play with it. A scorepad's form has no editor in sight.
	sentOff := !t.Draft.Asked && !f.Has("drafting") && f.Get("show") != "rules" && f.Get("dice") != string(engine.PadDice)
	if f.Has("combination_add") || sentOff && t.Draft.Dice != "" {
		ruleSet = t.addDraft(ruleSet)
	}
	return ruleSet
}

// addDraft empties the editor into the rules, or leaves both as they are and says why.
func (t *newTable) addDraft(ruleSet rules.Set) rules.Set {
	dice, badFaces := rules.ParseDice(t.Draft.Dice)
	pattern, badPattern := rules.NewPattern(dice, t.Draft.AnyFaces)
	combination, badPoints := rules.NewCombination(pattern, t.Draft.Points)
	t.note(&t.Draft.DiceProblem, cmp.Or(badFaces, badPattern))
	t.note(&t.Draft.PointsProblem, badPoints)
	if cmp.Or(badFaces, badPattern, badPoints) != nil {
		return ruleSet
	}
	own, err := ruleSet.Own.With(combination)
	if len(dice) > ruleSet.Hand {
		err = rules.WrongDiceCount(ruleSet.Hand, len(dice))
	}
	if err != nil {
		t.note(&t.Draft.DiceProblem, err)
		return ruleSet
	}
	ruleSet.Own, t.Draft = own, setupview.Draft{Points: setupview.UsualPoints, Asked: t.Draft.Asked}
	return ruleSet
}
