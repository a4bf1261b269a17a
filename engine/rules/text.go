package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tenthousand/engine/refusal"
)

// The comma in "target=5,000" belongs to the number, not to the list.
var rulePart = regexp.MustCompile(`([^,]|,\d{3}\b)+`)

// Parse reads a rule set in text: a preset, then any rules that differ,
// as in "classic,opening=500,twos_wipe=on". The preset defaults to standard.
func Parse(text string) (Set, error) {
	rules := Standard()
	for i, part := range rulePart.FindAllString(text, -1) {
		name, typed, assigns := strings.Cut(part, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		var err error
		switch {
		case assigns:
			rules, err = setRule(rules, name, typed)
		case name == "":
		case i == 0:
			rules, err = presetNamed(name)
		default:
			err = refusal.Error{Code: "rule_needs_value", Typed: name}
		}
		if err != nil {
			return Set{}, err
		}
	}
	if err := rules.CheckTogether(); err != nil {
		return Set{}, err
	}
	return rules, nil
}

func presetNamed(name string) (Set, error) {
	var names []string
	for _, p := range presets {
		if p.Name == name {
			return p.Rules, nil
		}
		names = append(names, p.Name)
	}
	return Set{}, refusal.NotAChoice("rules", name, names...)
}

func setRule(r Set, name, typed string) (Set, error) {
	i := slices.IndexFunc(all, func(rule Rule) bool { return rule.Name == name })
	if i < 0 {
		return r, refusal.Error{Code: "no_such_rule", Typed: name}
	}
	return all[i].Set(r, typed)
}

// Nearest returns the preset that differs from r in the fewest rules, and those rules.
// A game of six dice is never told as a change to one of five.
func (r Set) Nearest() (Preset, []Rule) {
	// Every table that is drawn asks, and most are a preset's.
	if i := slices.IndexFunc(presets, func(p Preset) bool { return p.Rules == r }); i >= 0 {
		return presets[i], nil
	}
	own, nearest, fewest := valuesOf(r), 0, len(all)
	for i, theirs := range presetValues() {
		differing := 0
		for j := range own {
			if own[j] != theirs[j] {
				differing++
			}
		}
		if differing < fewest && presets[i].Rules.Hand >= r.Hand {
			nearest, fewest = i, differing
		}
	}
	changed := make([]Rule, 0, fewest)
	for j, theirs := range presetValues()[nearest] {
		if own[j] != theirs {
			changed = append(changed, all[j])
		}
	}
	return presets[nearest], changed
}

// valuesOf is in the order of [All].
func valuesOf(r Set) []string {
	values := make([]string, len(all))
	for i, rule := range all {
		values[i] = rule.get(&r)
	}
	return values
}

var presetValues = sync.OnceValue(func() (values [][]string) {
	for _, p := range presets {
		values = append(values, valuesOf(p.Rules))
	}
	return values
})

// String writes r as the shortest rule text. Equal rules give equal text.
func (r Set) String() string {
	preset, changed := r.Nearest()
	parts := []string{preset.Name}
	for _, rule := range changed {
		parts = append(parts, rule.Name+"="+rule.Get(r))
	}
	return strings.Join(parts, ",")
}
