package words

import (
	"cmp"

	"tenthousand/engine/rules"
)

// Preset names a rule set.
func (c *Catalogue) Preset(name string) string { return cmp.Or(c.lookUp("by_preset", name), name) }

// PresetOrigin says where a rule set comes from, or is empty.
func (c *Catalogue) PresetOrigin(name string) string { return c.lookUp("by_preset", name+"_origin") }

// RuleLabel names a house rule on a form.
func (c *Catalogue) RuleLabel(rule string) string {
	return cmp.Or(c.lookUp("by_rule", rule+"_label"), rule)
}

// RuleHint says more about a house rule, or is empty.
func (c *Catalogue) RuleHint(rule string) string { return c.lookUp("by_rule", rule+"_hint") }

// RuleMode names one form of a house rule's value.
func (c *Catalogue) RuleMode(mode string) string { return c.lookUp("by_mode", mode) }

// RuleAmount names the number that goes with a mode.
func (c *Catalogue) RuleAmount(mode string) string { return c.lookUp("by_mode", mode+"_amount") }

// RuleChoice names one value of a house rule.
func (c *Catalogue) RuleChoice(rule, value string) string {
	if n, numeric := rules.ParseNumber(value); numeric {
		return c.Number(n)
	}
	return cmp.Or(c.lookUp("by_rule", rule+"_"+value), value)
}

// RuleClause is the rulebook's sentence for a house rule that is switched on, or is empty.
func (c *Catalogue) RuleClause(rule string) string { return c.lookUp("by_rule", rule+"_clause") }

// RuleGroup is the title of some house rules on a form.
func (c *Catalogue) RuleGroup(group string) string { return c.lookUp("by_rule_group", group) }
