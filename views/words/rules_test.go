package words

import (
	"testing"

	"tenthousand/engine/rules"
)

func TestEveryRuleItsChoicesAndItsGroupHaveWords(t *testing.T) {
	english := In(English)
	for _, group := range rules.Groups() {
		if english.RuleGroup(group.Name) == "" {
			t.Errorf("the group %s has no title", group.Name)
		}
		for _, rule := range group.Rules {
			if english.RuleLabel(rule.Name) == rule.Name {
				t.Errorf("%s has no label", rule.Name)
			}
			for _, choice := range rule.Choices {
				_, numeric := rules.ParseNumber(choice)
				if rule.Type == rules.ChoiceType && !numeric && english.RuleChoice(rule.Name, choice) == choice {
					t.Errorf("%s=%s has no words", rule.Name, choice)
				}
			}
		}
	}
}

func TestEveryPresetHasAName(t *testing.T) {
	for _, preset := range rules.Presets() {
		if In(English).Preset(preset.Name) == preset.Name {
			t.Errorf("%s has no name", preset.Name)
		}
	}
}
