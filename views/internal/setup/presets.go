package setup

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/views/internal/words"
)

// quickRules is the quick game that a new table offers beside the presets.
const quickRules = "standard,target=5000"

// ruleChoice is a rule set on offer.
type ruleChoice struct{ text, label, line string }

func (f NewGame) presets(w *words.Catalogue) (choices []ruleChoice) {
	for _, p := range engine.Presets() {
		choices = append(choices, ruleChoice{p.Name, w.Preset(p.Name), presetLine(w, p)})
	}
	quick, _ := engine.ParseRules(quickRules)
	choices = slices.Insert(choices, 1, ruleChoice{quickRules, w.SetupQuickGame(), w.SetupAboutQuick(quick.Target)})
	if !slices.ContainsFunc(choices, func(c ruleChoice) bool { return c.text == f.Preset }) && f.PresetProblem == "" {
		choices = append(choices, ruleChoice{f.Preset, w.SetupYourOwn(), w.SetupAboutOwn()})
	}
	return choices
}

func presetLine(w *words.Catalogue, p engine.Preset) string {
	switch r := p.Rules; p.Name {
	case "standard":
		return w.SetupAboutStandard(r.Target)
	case "classic":
		return w.SetupAboutClassic(r.Straight, r.Target)
	case "boxed":
		return w.SetupAboutBoxed(r.Opening)
	case "tavern":
		return w.SetupAboutTavern(r.Target)
	case "wild":
		return w.SetupAboutWild()
	}
	return ""
}
