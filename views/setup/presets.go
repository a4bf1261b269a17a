package setup

import (
	"net/url"
	"slices"

	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// quickRules is the quick game that a new table offers beside the presets.
const quickRules = "standard,target=5000"

// Offered lists the rule sets that have a card of their own.
func Offered() []rules.Set {
	var all []rules.Set
	for _, p := range rules.Presets() {
		all = append(all, p.Rules)
	}
	quick, _ := rules.Parse(quickRules)
	return slices.Insert(all, 1, quick)
}

// offeredIn has a language's own preset beside Standard.
func offeredIn(w *words.Catalogue) []rules.Set {
	all := Offered()
	if i := slices.IndexFunc(all, func(r rules.Set) bool { return r.Preset() == w.LanguagePreset() }); i > 0 {
		own := all[i]
		return slices.Insert(slices.Delete(all, i, i+1), 1, own)
	}
	return all
}

// card is a rule set on offer. Values are the form's fields under it, for the script to fill in.
type card struct{ text, label, line, values string }

func (f NewGame) cards(w *words.Catalogue) (cards []card) {
	add := func(ruleSet rules.Set, label, line string) {
		values := url.Values{}
		for _, rule := range rules.All() {
			RuleField{Rule: rule, Value: rule.Get(ruleSet)}.inputs(w, values.Set)
		}
		cards = append(cards, card{ruleSet.String(), label, line, values.Encode()})
	}
	for _, ruleSet := range offeredIn(w) {
		if name := ruleSet.Preset(); name != "" {
			add(ruleSet, w.Preset(name), presetLine(w, ruleSet))
		} else {
			add(ruleSet, w.SetupQuickGame(), w.SetupAboutQuick(ruleSet.Target))
		}
	}
	if f.ownRules() == "" { // its place is kept, so that the form does not jump at the first change
		return append(cards, card{label: w.SetupYourOwn(), line: w.SetupAboutOwn()})
	}
	own, _ := rules.Parse(f.ownRules())
	add(own, w.SetupYourOwn(), f.nameOf(w, own))
	return cards
}

// ownRules is the text of the last card; empty while there have been no house rules.
func (f NewGame) ownRules() string {
	earlier, err := rules.Parse(f.Own)
	switch {
	case !slices.Contains(Offered(), f.Rules):
		return f.Rules.String()
	case err == nil && !slices.Contains(Offered(), earlier):
		return earlier.String()
	}
	return ""
}

func presetLine(w *words.Catalogue, r rules.Set) string {
	switch r.Preset() {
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
	case "zilch":
		return w.SetupAboutZilch(r.Minimum, int(r.ThreeBusts))
	case "zehntausend":
		return w.SetupAboutZehntausend()
	case "cinq_mille":
		return w.SetupAboutCinqMille(r.Target)
	case "diez_mil":
		return w.SetupAboutDiezMil()
	}
	return ""
}
